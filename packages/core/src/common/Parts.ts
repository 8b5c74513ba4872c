/** The state that higher layers keep for an engine or a surface: one object of each class, made when first wanted. */
export class Parts<Owner> {
  private readonly made = new Map<unknown, unknown>();

  constructor(private readonly owner: Owner) {}

  get<T>(Part: new (owner: Owner) => T): T {
    let part = this.made.get(Part) as T | undefined;
    if (!part) this.made.set(Part, (part = new Part(this.owner)));
    return part;
  }
}
