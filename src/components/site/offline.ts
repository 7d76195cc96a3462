import { hideNotice, showNotice } from './notices';
import { bookRoot } from './root';

const READY_NOTICE_MILLISECONDS = 8000;

/** Saves the book on the device, says when that is done, and offers each new edition. */
export async function startOffline(): Promise<void> {
  const status = document.querySelector<HTMLElement>('[data-offline]');
  const { serviceWorker } = navigator;
  if (!status || !serviceWorker || location.protocol === 'file:') return;
  const say = (state: string, text: string): void => {
    status.dataset.offline = state;
    status.textContent = text;
  };
  const ready = (): void => say('ready', 'This book is saved on your device, and works offline.');
  const failed = (): void => say('failed', 'This book could not be saved for reading offline.');
  // When one tab takes a new edition, the old one's files go, so every tab must follow.
  serviceWorker.onmessage = ({ data }) => data === 'reload' && location.reload();

  const registration = await serviceWorker.register(new URL('sw.js', bookRoot())).catch(failed);
  if (!registration) return;
  const isFirstVisit = !registration.active;
  const follow = (worker: ServiceWorker | null): void => {
    if (!worker) return;
    worker.onstatechange = () => {
      if (worker.state === 'redundant' && !registration.active) failed();
      // A worker that is merely passing through this state needs no offer.
      if (worker.state === 'installed')
        setTimeout(() => registration.waiting === worker && offer(worker), 200);
      if (worker.state !== 'activated' || status.dataset.offline === 'ready') return;
      ready();
      const notice = showNotice('offline');
      setTimeout(() => notice && hideNotice(notice), READY_NOTICE_MILLISECONDS);
    };
  };
  if (isFirstVisit) say('saving', 'Saving this book for reading offline…');
  else ready();
  if (!isFirstVisit && registration.waiting) offer(registration.waiting);
  follow(registration.installing ?? registration.waiting);
  registration.onupdatefound = () => follow(registration.installing);
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || registration.update().catch(() => undefined),
  );
}

function offer(worker: ServiceWorker): void {
  const button = showNotice('update')?.querySelector<HTMLElement>('[data-update]');
  if (button) button.onclick = () => worker.postMessage('take over');
}
