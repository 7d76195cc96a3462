export interface Probes {
  /** For each interaction that took 16 ms or more: the time from input to the next paint. */
  readonly paints: Record<number, number>;
  readonly frames: number[];
  /** For the latest handle: the times from a change of its value to the next change in the picture. */
  lags: number[];
  shift: number;
  isRecording: boolean;
}

declare global {
  interface Window {
    probes: Probes;
  }
}

/** Runs in the page, before its own scripts. */
export function installProbes(slowdown: number): void {
  const probes: Probes = (window.probes = {
    paints: {},
    frames: [],
    lags: [],
    shift: 0,
    isRecording: false,
  });
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');

  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries() as (PerformanceEntry & {
      interactionId: number;
    })[])
      if (interactionId)
        probes.paints[interactionId] = Math.max(probes.paints[interactionId] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput } of list.getEntries() as (PerformanceEntry & {
      value: number;
      hadRecentInput: boolean;
    })[])
      if (!hadRecentInput) probes.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });

  // Chromium slows only the main thread. So each worker holds its replies back, and its clock runs as fast to match.
  const slow = `{
    const now = performance.now.bind(performance), post = postMessage;
    let asked;
    addEventListener('message', () => (asked = now()));
    performance.now = () => ${slowdown} * now();
    self.postMessage = (reply) => setTimeout(() => post(reply), ${slowdown - 1} * (now() - asked));
  }`;
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) =>
    addressOf(new Blob([slow, blob as Blob], { type: 'text/javascript' }));
}

/** Runs in the page. It notes the time between frames until `isRecording` is cleared. */
export function recordFrames(): void {
  const { probes } = window;
  probes.frames.length = 0;
  probes.isRecording = true;
  let last: number | undefined;
  const tick = (): void => {
    const now = performance.now();
    if (last !== undefined) probes.frames.push(now - last);
    last = now;
    if (probes.isRecording) requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

/** Runs in the page. It notes how long the picture takes to follow a handle. The handle itself does not count. */
export function recordLags(handle: Element): void {
  const lags: number[] = (window.probes.lags = []);
  let since: number | undefined;
  new MutationObserver((changes) => {
    if (
      changes.some(
        ({ target, attributeName }) => target === handle && attributeName === 'aria-valuetext',
      )
    )
      since ??= performance.now();
    const isPicture = ({ target }: MutationRecord): boolean => {
      const changed = target instanceof Element ? target : target.parentElement;
      return (
        !changed?.closest('[role=slider], .split-line') &&
        Boolean(changed?.closest('.layer, .chart [data-surface]'))
      );
    };
    if (since === undefined || !changes.some(isPicture)) return;
    lags.push(performance.now() - since);
    since = undefined;
  }).observe(handle.closest('[data-lab]') as Element, {
    subtree: true,
    attributes: true,
    characterData: true,
    childList: true,
  });
}

/** Runs in the page. It presses a button, and times the first frame with a new result and the first with the final one in every chart on the screen. */
export async function timeResult(button: HTMLElement): Promise<{ first: number; final: number }> {
  const lab = button.closest('[data-lab]') as HTMLElement;
  const frame = (): Promise<number> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    );
  // A slow chart is redrawn a little after its result has come.
  let drawn = 0;
  const isOnScreen = (chart: Element): boolean => chart.getBoundingClientRect().top < innerHeight;
  const watcher = new MutationObserver((changes) => {
    if (
      changes.some(({ addedNodes }) =>
        [...addedNodes].some((node) => node instanceof SVGSVGElement && isOnScreen(node)),
      )
    )
      void frame().then((time) => (drawn = time));
  });
  watcher.observe(lab, { childList: true, subtree: true });
  const start = performance.now();
  button.click();
  let now = await frame();
  while ('stale' in lab.dataset) now = await frame();
  const first = now - start;
  while (lab.ariaBusy === 'true') now = await frame();
  while ((await frame()) < Math.max(now, drawn) + 1000);
  watcher.disconnect();
  return { first, final: Math.max(now, drawn) - start };
}
