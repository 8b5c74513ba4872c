import type { Marker, MarkerWatch } from '@oriel/scene2d';
import type { Matrix } from 'pixi.js';

interface Occurrence {
  transform: Matrix;
  alpha: number;
  revision: number;
  look: number;
}

/** How each marker was at the last look, so that those which are as they were cost only a comparison. */
export class Occurrences {
  private readonly seen = new Map<Marker, Occurrence>();
  private looks = 0;

  /** Visits every marker that is there now, and returns those that no longer are. */
  look(
    watch: MarkerWatch,
    visit: (marker: Marker, transform: Matrix, alpha: number, isChanged: boolean) => void,
  ): Marker[] {
    const { seen } = this;
    const look = ++this.looks;
    let count = 0;
    watch.visit((marker, transform, alpha) => {
      const { revision } = marker;
      const old = seen.get(marker);
      const isSame = old?.revision === revision && old.alpha === alpha && old.transform.equals(transform);
      if (isSame) old.look = look;
      else seen.set(marker, { transform: transform.clone(), alpha, revision, look });
      count++;
      visit(marker, transform, alpha, !isSame);
    });
    const gone = count === seen.size ? [] : [...seen.keys()].filter((marker) => seen.get(marker)!.look !== look);
    for (const marker of gone) seen.delete(marker);
    return gone;
  }
}
