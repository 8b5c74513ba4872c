import type { Box } from '../common/box';
import type { VertexStore } from '../pixi/VertexStore';
import type { NodeRecord } from '../world/NodeRecord';
import type { NodeGeometry } from './NodeGeometry';

/** Rewrites some sprites' vertices as they move, while each is at hand, so that a drawing of them all need visit none. */
export class SpriteFollower {
  /** The store's, until it gives up. */
  private epoch: object | null;
  /** How many more moves it follows before they are drawn again. Beyond that, they are likely to be out of view. */
  private movesLeft = 0;

  constructor(
    private readonly store: VertexStore,
    private readonly count: number,
  ) {
    this.epoch = store.epoch;
  }

  /** Call for each drawing of them all. Returns whether their vertices are up to date, and in that store. */
  useIn({ epoch }: VertexStore): boolean {
    this.movesLeft = 2 * this.count;
    return epoch === this.epoch;
  }

  follow(sprite: NodeRecord, around: Box): boolean {
    if (this.store.epoch !== this.epoch || this.movesLeft-- <= 0) return this.giveUp();
    return this.store.moveQuad(sprite.firstVertex, sprite.node, sprite.quad!, around) || this.recolor(sprite);
  }

  giveUp(): false {
    this.epoch = null;
    return false;
  }

  private recolor({ geometry, node }: NodeRecord): boolean {
    const run = geometry as NodeGeometry;
    const wasOpaque = run.isOpaque;
    this.store.colorQuad(run, node);
    // A run that it was joined into may count as opaque.
    return run.isOpaque || !wasOpaque || this.giveUp();
  }
}
