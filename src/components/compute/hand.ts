/** A hand that has been still for this long is resting. */
const REST_MILLISECONDS = 150;

/** A change that takes longer than this to draw does not fit in a frame. */
const SLOW_MILLISECONDS = 13;

/** `isSlow` says whether this device needs several frames for a change. It is undefined until one has been timed. */
export const hand: { lastTap: number; isSlow?: boolean } = { lastTap: -Infinity };
let [lastMove, follows, recentCost] = [-Infinity, false, 0];

/** Notes a choice, so that the control shows it before the slower parts of the lab do. */
export function noteTap(): void {
  hand.lastTap = performance.now();
}

/** Notes a move of a drag. The picture follows a handle or a slider closely, and glides after a tile. */
export function noteMove(isFollowed: boolean): void {
  [lastMove, follows] = [performance.now(), isFollowed];
}

/** Notes how long a change took to draw. A costly one is forgotten only slowly, since the next may be as bad. */
export function noteCost(milliseconds: number): void {
  recentCost = Math.max(milliseconds, 0.9 * recentCost);
  hand.isSlow = recentCost > SLOW_MILLISECONDS;
}

/** A finger's first moves may yet turn out to be a scroll. */
const SURE_MOVES = 3;

let moves = 0;

function countMoves({ type, pointerType }: PointerEvent): void {
  if (type !== 'pointermove') moves = 0;
  else if (pointerType === 'touch' && isHandMoving()) moves++;
  document.documentElement.toggleAttribute('data-held', moves >= SURE_MOVES);
}

/** Marks the page as held from a finger's drag until it lifts. The stylesheet then stops it from scrolling. */
export function holdPageInDrags(): void {
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, countMoves);
}

/** Whether marks should jump to their places, and not glide. */
export function isHurried(): boolean {
  return isHandMoving() && (follows || hand.isSlow === true);
}

export function isHandMoving(): boolean {
  return performance.now() - lastMove < REST_MILLISECONDS;
}

export function isHandBusy(): boolean {
  return performance.now() - Math.max(lastMove, hand.lastTap) < REST_MILLISECONDS;
}

const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resume) => setTimeout(resume, milliseconds));

/** Waits a moment if the hand is moving, so that work for the slow answers leaves the picture its frames. A slow device needs longer. */
export async function pauseForHand(): Promise<void> {
  if (isHandMoving()) await sleep((hand.isSlow ? 2 : 1) * REST_MILLISECONDS);
}

/** Waits until the hand rests, or until the work is no longer wanted. It looks often, since newer work may be waiting. */
export async function waitForHand(isWanted: () => boolean): Promise<void> {
  while (isHandMoving() && isWanted()) await sleep(REST_MILLISECONDS / 5);
}
