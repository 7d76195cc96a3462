/** A hand that has been still for this long is resting. */
const REST_MILLISECONDS = 150;

/** A frame is late if it takes this many times as long as the screen's quickest, or as one at 60 Hz. */
const [LATE, FRAME_MILLISECONDS] = [1.3, 1000 / 60];

const MANY_LATE = 3;

let [lastMove, lastTap, lateFrames, follows] = [-Infinity, -Infinity, 0, false];

/** Notes a choice, so that the control shows it before the slower parts of the lab do. */
export function noteTap(): void {
  lastTap = performance.now();
}

/** Notes a move of a drag. The picture follows a handle or a slider closely, and glides after a tile. */
export function noteMove(isFollowed: boolean): void {
  if (!isHandMoving()) countLateFrames();
  [lastMove, follows] = [performance.now(), isFollowed];
}

function countLateFrames(): void {
  let [last, quickest] = [Infinity, Infinity];
  // A device that was slow in the last drag is likely to be slow in this one.
  lateFrames = Math.floor(Math.min(lateFrames, 2 * MANY_LATE) / 2);
  const count = (): void => {
    const now = performance.now();
    if (now > last) quickest = Math.max(FRAME_MILLISECONDS, Math.min(quickest, now - last));
    if (now - last > LATE * quickest) lateFrames++;
    last = now;
    if (isHandMoving()) requestAnimationFrame(count);
  };
  requestAnimationFrame(count);
}

/** A finger's first moves may yet turn out to be a scroll. */
const SURE_MOVES = 3;

/** Marks the page as held from a finger's drag until it lifts. The stylesheet then stops it from scrolling. */
export function holdPageInDrags(): void {
  let moves = 0;
  const count = (to: number): void =>
    void document.documentElement.toggleAttribute('data-held', (moves = to) >= SURE_MOVES);
  onpointermove = ({ pointerType }) =>
    pointerType === 'touch' && isHandMoving() && count(moves + 1);
  onpointerup = onpointercancel = () => count(0);
}

/** How badly this device fails to keep up with a drag: 0, 1 or 2. */
export function strain(): number {
  return lateFrames >= MANY_LATE ? 2 : Math.min(1, lateFrames);
}

/** Whether marks should jump to their places, and not glide. */
export function isHurried(): boolean {
  return isHandMoving() && (follows || strain() > 0);
}

export function isHandMoving(): boolean {
  return performance.now() - lastMove < REST_MILLISECONDS;
}

export function wasTappedSince(time: number): boolean {
  return lastTap >= time;
}

export function isHandBusy(): boolean {
  return performance.now() - Math.max(lastMove, lastTap) < REST_MILLISECONDS;
}

/** Waits a moment if the hand is moving, so that work for the slow answers leaves the picture its frames. */
export async function pauseForHand(): Promise<void> {
  if (isHandMoving()) await new Promise((resume) => setTimeout(resume, REST_MILLISECONDS));
}

/** Waits until the hand rests, or until the work is no longer wanted. */
export async function waitForHand(isWanted: () => boolean): Promise<void> {
  while (isHandMoving() && isWanted()) await pauseForHand();
}
