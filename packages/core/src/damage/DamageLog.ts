import type { Rectangle } from 'pixi.js';

const KEPT_REVISIONS = 4;

/** Which pixels of a picture changed lately, so that whatever shows it can repaint just those. */
export class DamageLog {
  /** Rises whenever pixels change, even in a drawing that failed half way. */
  revision = 0;
  private readonly recent: (readonly Rectangle[] | null)[] = [];

  /** `areas` is null for the whole picture. */
  add(areas: readonly Rectangle[] | null): void {
    this.recent[++this.revision % KEPT_REVISIONS] = areas;
  }

  since(revision: number): Rectangle[] | null {
    if (revision < 0 || this.revision - revision > KEPT_REVISIONS) return null;
    const areas: Rectangle[] = [];
    for (let next = revision + 1; next <= this.revision; next++) {
      const changed = this.recent[next % KEPT_REVISIONS];
      if (!changed) return null;
      areas.push(...changed);
    }
    return areas;
  }
}
