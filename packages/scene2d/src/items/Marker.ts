import { Container, Matrix } from 'pixi.js';
import { alphaOf, changeTickOf, isVisibleItself, placementOf, transformOf } from '../pixi/nodeState';
import type { GroupTracker } from '../world/GroupTracker';
import { innerRecordOf, worldTrackerOf } from '../world/links';
import { DRAWN } from '../world/NodeRecord';
import { MARKER } from '../world/NodeSet';
import { DEFAULT_LAYERS } from '../world/visibilityLayers';

/**
 * A node that draws nothing itself, but means something to custom drawing code: a light, say. Changing a marker
 * repaints nothing, and a `MarkerWatch` finds a world's markers without searching the tree.
 * @example
 * class Speaker extends Marker {}
 * hero.addChild(new Speaker());
 */
export class Marker extends Container {
  /** A counter that rises with each call of `noteChange()`. */
  revision = 0;

  /** @internal */
  get [MARKER](): true {
    return true;
  }

  /** Call this when a setting of the subclass changes. Moving, fading and hiding are noticed without it. */
  protected noteChange(): void {
    this.revision++;
    const tracker = innerRecordOf(this)?.tracker;
    tracker?.nodeSets.markers.touch();
    tracker?.activate();
  }
}

/**
 * Called for each marker by `MarkerWatch.visit`. `transform` maps the marker's space to the world's, and is reused
 * after the call, so copy it to keep it. `alpha` includes the alpha of the marker's ancestors.
 */
export type MarkerVisitor = (marker: Marker, transform: Matrix, alpha: number) => void;

const placed = new Matrix();

/**
 * Tracks the markers of a world. Use it in a `prepare` callback, after `prepareCanvases` has been given that world in
 * the same frame.
 * @example
 * if (watch.update(world)) watch.visit((marker, { tx, ty }) => moveSound(marker, tx, ty));
 */
export class MarkerWatch {
  private tracker: GroupTracker | null = null;
  private cullMask = -1;
  private revision = -1;
  private rootTick = -1;

  /**
   * Sets the world to watch, and returns whether a marker may have been added, removed or changed since the last call.
   * @param cullMask Only markers on one of these visibility layers are visited. Default: all layers.
   */
  update(world: Container, cullMask = -1): boolean {
    const tracker = (!world.destroyed && worldTrackerOf(world)) || null;
    const revision = tracker?.nodeSets.markers.revision ?? -1;
    const rootTick = changeTickOf(world);
    const isSame = tracker === this.tracker && revision === this.revision && rootTick === this.rootTick;
    if (isSame && cullMask === this.cullMask) return false;
    Object.assign(this, { tracker, cullMask, revision, rootTick });
    return true;
  }

  /**
   * Calls `visitor` for each visible marker, in no fixed order. It uses the world and the cull mask of the last
   * `update`.
   */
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
