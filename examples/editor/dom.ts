import { element, find, messageOf } from '../shared/dom';

export { element, find, messageOf, setText } from '../shared/dom';

export function say(text: string, isProblem = false): void {
  Object.assign(find('#message'), { textContent: text, title: text, className: isProblem ? 'problem' : '' });
}

/** Runs something that the user asked for, and shows what goes wrong in the status bar. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    say(messageOf(error), true);
  }
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
