import type { Box } from '../common/box';
import type { Packer } from '../pixi/Packer';
import type { Run, VertexStore } from '../pixi/VertexStore';
import { DETAILED, LEAF, QUAD, type NodeRecord } from '../world/NodeRecord';
import type { NodeGeometry } from './NodeGeometry';

/** Fewer sprites than this cost less to add one by one than to join. */
export const MIN_JOINED = 16;

export const isLoneSprite = ({ flags }: NodeRecord): boolean => (flags & (QUAD | LEAF | DETAILED)) === (QUAD | LEAF);

export interface Stretch {
  run: Run;
  layers: number;
}

/**
 * A container's members, with each stretch of like sprites as one run. A sprite that moves rewrites its own vertices,
 * so a drawing of them all visits none.
 */
export class JoinedMembers {
  readonly parts: (NodeRecord | Stretch)[] = [];
  private readonly store: VertexStore;
  /** The store's, until a sprite's vertices are left out of date. */
  private epoch: object | null;
  /** How many more moves it follows before it is drawn again. Beyond that, they are likely to be out of view. */
  private movesLeft = 0;

  /** @param records Their lone sprites must be packed. */
  constructor(
    private readonly records: readonly NodeRecord[],
    packer: Packer,
  ) {
    this.store = packer.store;
    this.epoch = packer.store.epoch;
    for (let start = 0, end = 1; start < records.length; start = end++) {
      const first = records[start];
      while (end < records.length && areAlike(first, records[end])) end++;
      if (end - start < MIN_JOINED) this.parts.push(...records.slice(start, end));
      else this.parts.push({ run: packer.join(records.slice(start, end).map(runOf)), layers: first.layers });
    }
  }

  /** Call for each drawing. Returns false if its vertices aren't in that store. */
  useIn({ epoch }: VertexStore): boolean {
    this.movesLeft = 2 * this.records.length;
    return epoch === this.epoch;
  }

  follow(sprite: NodeRecord, around: Box): boolean {
    if (!isLoneSprite(sprite)) return false;
    if (this.store.epoch !== this.epoch || this.movesLeft-- <= 0) return this.giveUp();
    return this.store.moveQuad(sprite.firstVertex, sprite.node, sprite.quad!, around) || this.recolor(sprite);
  }

  private recolor(sprite: NodeRecord): boolean {
    const run = runOf(sprite);
    const wasOpaque = run.isOpaque;
    this.store.colorQuad(run, sprite.node);
    return run.isOpaque || !wasOpaque || this.giveUp();
  }

  private giveUp(): false {
    this.epoch = null;
    return false;
  }
}

const runOf = ({ geometry }: NodeRecord): NodeGeometry => geometry as NodeGeometry;

const areAlike = (a: NodeRecord, b: NodeRecord): boolean =>
  isLoneSprite(a) &&
  isLoneSprite(b) &&
  runOf(a).source === runOf(b).source &&
  a.blendMode === b.blendMode &&
  a.layers === b.layers;
