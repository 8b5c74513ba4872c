import { Container, Matrix } from 'pixi.js';
import { alphaOf, changeTickOf, isVisibleItself, placementOf, transformOf } from '../pixi/nodeState';
import type { GroupTracker } from '../world/GroupTracker';
import { innerRecordOf, worldTrackerOf } from '../world/links';
import { DRAWN } from '../world/NodeRecord';
import { MARKER } from '../world/NodeSet';
import { DEFAULT_LAYERS } from '../world/visibilityLayers';

/**
 * A node that draws nothing, but means something to a view that draws in its own way: a light, say. Changing one
 * repaints nothing, and a `MarkerWatch` finds them without a search.
 * @example
 * class Speaker extends Marker {}
 * hero.addChild(new Speaker());
 */
export class Marker extends Container {
  /** Rises with each `noteChange()`. */
  revision = 0;

  /** @internal */
  get [MARKER](): true {
    return true;
  }

  /** Call it when a setting of the subclass changes. Moving, fading and hiding are noticed without it. */
  protected noteChange(): void {
    this.revision++;
    const tracker = innerRecordOf(this)?.tracker;
    tracker?.nodeSets.markers.touch();
    tracker?.activate();
  }
}

/** `transform` leads to the world's space, and holds only for the call. `alpha` includes what the marker inherits. */
export type MarkerVisitor = (marker: Marker, transform: Matrix, alpha: number) => void;

const placed = new Matrix();

/**
 * Follows the markers of a world. Use it in a `prepare`, once `prepareCanvases` has had that world in this frame.
 * @example
 * if (watch.update(world)) watch.visit((marker, { tx, ty }) => moveSound(marker, tx, ty));
 */
export class MarkerWatch {
  private tracker: GroupTracker | null = null;
  private cullMask = -1;
  private revision = -1;
  private rootTick = -1;

  /** Whether a marker may have come, gone or changed since the last call. */
  update(world: Container, cullMask = -1): boolean {
    const tracker = (!world.destroyed && worldTrackerOf(world)) || null;
    const revision = tracker?.nodeSets.markers.revision ?? -1;
    const rootTick = changeTickOf(world);
    const isSame = tracker === this.tracker && revision === this.revision && rootTick === this.rootTick;
    if (isSame && cullMask === this.cullMask) return false;
    Object.assign(this, { tracker, cullMask, revision, rootTick });
    return true;
  }

  /** Visits each marker that is visible and on the cull mask's layers, in no fixed order. */
  visit(visitor: MarkerVisitor): void {
    const visitGroup = (tracker: GroupTracker, toWorld: Matrix, alpha: number, groupLayers: number): void => {
      for (const { node, flags, nested, layers: ownLayers, id } of tracker.nodeSets.markers.members) {
        if (!(flags & DRAWN)) continue;
        const layers = ownLayers || groupLayers;
        const faded = id === tracker.root.id ? alpha : alpha * alphaOf(node);
        if (nested) visitGroup(nested, new Matrix().appendFrom(placementOf(node), toWorld), faded, layers);
        else if (layers & this.cullMask) visitor(node as Marker, placed.appendFrom(transformOf(node), toWorld), faded);
      }
    };
    const world = this.tracker?.root.node;
    if (!world || !isVisibleItself(world)) return;
    world.updateLocalTransform();
    visitGroup(this.tracker!, world.localTransform, Math.min(Math.max(world.alpha, 0), 1), DEFAULT_LAYERS);
  }
}
