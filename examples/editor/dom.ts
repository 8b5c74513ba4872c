export const find = <E extends HTMLElement = HTMLElement>(selector: string): E => document.querySelector<E>(selector)!;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** For what is set in every frame: equal text must not make the browser lay the page out again. */
export function setText(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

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
