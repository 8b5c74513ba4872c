/** The text of a scene, or the bytes of an image or a font. */
export type Content = string | ArrayBuffer;

/** Puts a file back as it was. */
export type Restore = () => void;

export function isSame(a: Content | undefined, b: Content | undefined): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  const other = new Uint8Array(b);
  return a.byteLength === b.byteLength && new Uint8Array(a).every((byte, at) => byte === other[at]);
}

export class ProjectFile<C extends Content = Content> {
  /** What a reload would give, as far as this tab knows. */
  saved: Content | undefined;
  /** Whether another tab has saved it over the content that this tab's edits began from. */
  hasConflict = false;

  constructor(
    readonly name: string,
    public content: C,
  ) {}

  get isEdited(): boolean {
    return !isSame(this.content, this.saved);
  }

  replace(content: C): void {
    this.content = content;
  }

  snapshot(): Restore {
    const { content } = this;
    return () => this.replace(content);
  }
}
