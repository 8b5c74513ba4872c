import { remember } from './remember';

/** The state that higher layers keep for an engine or a surface: one object of each class, made when first wanted. */
export class Parts<Owner> {
  private readonly made = new Map<unknown, unknown>();

  constructor(private readonly owner: Owner) {}

  get<T>(Part: new (owner: Owner) => T): T {
    return remember(this.made, Part, () => new Part(this.owner)) as T;
  }
}
