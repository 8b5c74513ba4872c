import { Signal, type Engine, type Surface } from '@oriel/core';
import { Matrix, Point, type Container, type PointData } from 'pixi.js';
import { isInTree, isShownIn, transformIn } from '../common/ancestors';
import { isLeftOut, type DetailView } from '../world/detailRanges';
import { effectiveLayersOf } from '../world/visibilityLayers';

/** One of a view's trees, and where the view puts it. */
export interface PlacedTree extends DetailView {
  cullMask?: number;
}

interface Pin {
  node: Container;
  point: Point;
}

/** The handles of one layer that follow nodes. A handle has one position, so one view places them all. */
export class Pins {
  private readonly pins = new Map<Container, Pin>();
  /** When the view that places them stops, another takes over. */
  private readonly changed: Signal = new Signal(() => this.changed.notify());
  private placer: Surface | null = null;

  add(handle: Container, node: Container, { x, y }: PointData): void {
    const known = this.pins.get(handle);
    if (known?.node === node && known.point.x === x && known.point.y === y) return;
    // It has no place until a view gives it one.
    if (!known) handle.renderable = false;
    this.pins.set(handle, { node, point: new Point(x, y) });
    this.changed.notify();
  }

  remove(handle: Container): void {
    if (this.pins.delete(handle) && !handle.destroyed) handle.renderable = true;
  }

  /** From a `prepare`, once the view's transforms are settled. */
  advance(engine: Engine, root: Container, findTrees: () => readonly PlacedTree[]): void {
    const { changed } = this;
    const surface = engine.frameSurface;
    engine.dependOn(changed);
    if (!this.placer || !changed.observers.has(this.placer.observer)) this.placer = surface;
    if (this.placer !== surface || this.pins.size === 0) return;
    this.place(root, findTrees());
    // The rest of this `prepare` may still move a node, and the surface wouldn't hear of that.
    engine.once('frame', () => this.place(root, findTrees()));
  }

  private place(root: Container, trees: readonly PlacedTree[]): void {
    const own = trees.find(({ world }) => world === root);
    if (!own) return;
    for (const [handle, { node, point }] of this.pins) {
      if (node.destroyed || handle.destroyed) {
        this.remove(handle);
        handle.removeFromParent();
        continue;
      }
      if (!isInTree(handle.parent, root)) continue;
      const tree = trees.find((each) => each !== own && isInTree(node, each.world));
      const isSeen =
        tree &&
        isShownIn(node, tree.world) &&
        !isLeftOut(node, tree) &&
        effectiveLayersOf(node) & (tree.cullMask ?? -1);
      const position = isSeen && toView(handle.parent!, own).applyInverse(toView(node, tree).apply(point));
      handle.renderable = !!position && Number.isFinite(position.x + position.y);
      if (handle.renderable) handle.position.copyFrom(position as Point);
    }
  }
}

const toView = (node: Container, { world, transform = Matrix.IDENTITY }: PlacedTree): Matrix =>
  transformIn(node, world).prepend(transform);
