import { SceneError } from 'oriel/editor-preview';
import { find, messageOf } from '../../shared/dom';

const HINT = 'Edit a part, such as the pine, and watch the thumbnails of the scenes that instance it.';
const MAX_LISTED = 5;
/** By the names of IndexedDB's errors. */
const STORAGE_PROBLEMS: Record<string, string> = {
  QuotaExceededError: 'This browser has no room left for this page. Remove files that you no longer need.',
  SecurityError: "This browser's settings don't let this page keep files.",
  UnknownError: "This browser couldn't reach its storage.",
};

export function say(text: string, isProblem = false): void {
  Object.assign(find('#message'), { textContent: text, title: text, className: isProblem ? 'problem' : '' });
}

/** The name of a node's setting in words: `shadow.0.blur` is "shadow blur", and `strokeWidth` is "stroke width". */
export function settingOf(path: string): string {
  const own = path.replace(/^root(\.children\[\d+\])*/, '');
  return (own.match(/[A-Za-z][a-z]*/g) ?? []).join(' ').toLowerCase();
}

/** What went wrong, for someone who has never seen the inside of a scene file or of a browser. */
export function explain(error: unknown): string {
  if (error instanceof SceneError) {
    const setting = settingOf(error.path);
    return `${error.file} has a problem${setting && ` with the setting "${setting}"`}: ${error.reason}`;
  }
  return (error instanceof DOMException && STORAGE_PROBLEMS[error.name]) || messageOf(error);
}

export const complain = (error: unknown): void => say(explain(error), true);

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
