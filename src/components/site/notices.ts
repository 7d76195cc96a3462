/** Shows one of the notices that the layout holds ready, until it is closed. */
export function showNotice(name: string): HTMLElement | null {
  const notice = document.querySelector<HTMLElement>(`[data-notice="${name}"]`);
  if (!notice || notice.onclick) return notice;
  hideNotice(notice, false);
  notice.onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement) hideNotice(notice);
  };
  return notice;
}

export function hideNotice(notice: HTMLElement, hidden = true): void {
  notice.hidden = hidden;
  document.documentElement.toggleAttribute(
    'data-has-notice',
    !!document.querySelector('[data-notice]:not([hidden])'),
  );
}
