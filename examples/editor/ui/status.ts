import { find, messageOf } from '../../shared/dom';

const HINT = 'Edit a part, such as the pine, and watch the thumbnails of the scenes that instance it.';
const MAX_LISTED = 5;

export function say(text: string, isProblem = false): void {
  Object.assign(find('#message'), { textContent: text, title: text, className: isProblem ? 'problem' : '' });
}

export const complain = (error: unknown): void => say(messageOf(error), true);

/** A message is about the last thing that the user did, so it goes when they begin the next. */
export function showStatus(): void {
  const onAction = ({ target }: Event): void => {
    if (target !== find('#message')) say(HINT);
  };
  for (const type of ['pointerdown', 'keydown', 'drop']) addEventListener(type, onAction, { capture: true });
  say(HINT);
}

/** Runs something that the user asked for, and shows what goes wrong in the status bar. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

/** Names in a sentence. */
export function listOf(names: string[]): string {
  const rest = names.length - MAX_LISTED;
  return new Intl.ListFormat('en-GB').format(rest > 1 ? [...names.slice(0, MAX_LISTED), `${rest} more`] : names);
}
