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
export function setText(node: Element, value: string | number): void {
  if (node.textContent !== `${value}`) node.textContent = `${value}`;
}

/** Applies a control's value now and whenever it changes, which Back and Forward do with no `input` event. */
export function control<E extends HTMLElement = HTMLInputElement>(selector: string, apply: (control: E) => void): void {
  const run = (): void => apply(find<E>(selector));
  find(selector).addEventListener('input', run);
  addEventListener('pageshow', run);
  run();
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
