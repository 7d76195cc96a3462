import { HALL_PARAMETER, labAnchor } from '../../lib/experiment/lab-names';

let leave: (() => void) | undefined;

/** Makes a lab fill the screen in large type, for a lecture hall, or puts it back. */
export function toggleHall(button: HTMLElement): void {
  const lab = button.closest<HTMLElement>('[data-lab]');
  if (leave || !lab) return leave?.();
  enter(lab);
  // Where a browser has no full screen, the lab still fills its window.
  document.documentElement.requestFullscreen?.().catch(() => undefined);
}

export function enterHallFromLink(): void {
  const lab = document.getElementById(
    labAnchor(new URLSearchParams(location.search).get(HALL_PARAMETER) ?? ''),
  );
  if (lab) enter(lab);
}

function enter(lab: HTMLElement): void {
  const listening = new AbortController();
  const { signal } = listening;
  mark(lab, true);
  scrollTo(0, 0);
  leave = () => {
    leave = undefined;
    listening.abort();
    mark(lab, false);
    lab.scrollIntoView();
    if (document.fullscreenElement) void document.exitFullscreen().then(() => lab.scrollIntoView());
  };
  document.addEventListener(
    'keydown',
    ({ key }) => key === 'Escape' && !document.querySelector('dialog[open]') && leave?.(),
    { signal },
  );
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave?.(), {
    signal,
  });
}

/** The address says so too, so that "Copy link" gives a link to the lab in full screen. */
function mark(lab: HTMLElement, fills: boolean): void {
  lab.toggleAttribute('data-hall', fills);
  // A style rule could find these with `:has()`, but then every change to a lab would restyle the whole page.
  for (let outer = lab.parentElement; outer; outer = outer.parentElement)
    outer.toggleAttribute('data-has-hall', fills);
  const address = new URL(location.href);
  if (fills) address.searchParams.set(HALL_PARAMETER, lab.dataset.lab ?? '');
  else address.searchParams.delete(HALL_PARAMETER);
  history.replaceState(history.state, '', address);
}
