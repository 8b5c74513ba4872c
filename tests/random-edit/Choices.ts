/**
 * What each edit of a script picked, by name. With it an edit acts on the same node when others are left out of the
 * script, where its seed alone would now pick another. That is what lets a long script be shrunk.
 */
export class Choices {
  readonly made = {};
  private readonly names = new WeakMap();
  private step;
  private named = 0;

  constructor(private readonly earlier = {}) {}

  /** Names what the last step added after it, and begins another. */
  begin(step, scene) {
    const views = scene.surfaces().map(([view]) => view);
    const parts = views.flatMap((view) => [view, ...view.layers, ...view.windows]);
    for (const each of [...scene.allModels(), ...parts]) this.nameOf(each);
    [this.step, this.named] = [step, 0];
  }

  /** The item that was picked at this point before, if it is still there. */
  pick(point, items, drawn) {
    const item = items.find((each) => this.nameOf(each) === this.earlier[point]) ?? drawn;
    if (this.nameOf(item)?.includes('#')) this.made[point] = this.nameOf(item);
    return item;
  }

  /** The answer that was given at this point before. */
  decide(point, answer) {
    return (this.made[point] = this.earlier[point] ?? answer);
  }

  private nameOf(item) {
    if (Array.isArray(item)) return item.map((part) => this.nameOf(part)).join();
    if (typeof item === 'string') return item;
    if (!item || !(item.kind || item.world !== undefined)) return '';
    if (!this.names.has(item)) this.names.set(item, `${this.step}#${this.named++}`);
    return this.names.get(item);
  }
}
