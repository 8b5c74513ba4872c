import { Color, type Container, type Point, type PointData } from 'pixi.js';
import type { ViewportContainer } from '../container/ViewportContainer';
import { magnification } from '../common/box';
import type { Path } from '../items/Path';
import { isPath } from '../paths/Drawing';
import { isMeasurable } from '../pixi/nodeState';
import { loadedCurves } from '../render/loadedCurves';
import type { NearestInk } from '../world/NearestInk';
import { hasDetailRange, isLeftOut } from '../world/detailRanges';
import { DEFAULT_LAYERS, getVisibilityLayers } from '../world/visibilityLayers';
import { isDrawable } from '../view/Canvas';
import { isViewportContainer, NodeStep, type PlacedWorld, type ViewportStep, type Step } from './eventPath';
import { Candidates } from './Candidates';

/** Pixi's tests of one node, which know hit areas and masks. */
export interface NodeTests {
  isOutside(node: Container, point: Point): boolean;
  contains(node: Container, point: Point): boolean;
}

/** A node that isn't interactive was hit, so its nearest interactive ancestor is the target. */
const ANCESTOR = 'ancestor';
type Hit = Step | typeof ANCESTOR | null;

export const isInteractive = ({ eventMode }: Container): boolean => eventMode === 'static' || eventMode === 'dynamic';

/** Without Pixi's event mixins, as in a worker, `interactiveChildren` has no default. */
export const opensChildren = (node: Container): boolean => node.interactiveChildren ?? true;

/** Whether a node and all below it are closed to input. */
export function isInert(node: Container): boolean {
  const { eventMode } = node;
  if (eventMode === 'none' || (eventMode === 'passive' && !opensChildren(node))) return true;
  return !node.visible || !node.renderable || !isMeasurable(node);
}

/** Finds what is under a point by Pixi's rules, but visits only the nodes near it, and goes on into containers. */
export class HitTest {
  /** Absent unless a view has a tolerance. */
  private near?: NearestInk<Step>;
  /** The tolerance in the view that is being searched, in the window's units. */
  private reach = 0;

  /**
   * @param point In the window's units.
   * @param isMove For a move, Pixi looks on behind a node that isn't interactive.
   */
  constructor(
    private readonly point: PointData,
    private readonly tests: NodeTests,
    private readonly isMove: boolean,
    private readonly pointerType: string,
  ) {}

  run(top: ViewportStep): Step | null {
    const hit = this.inViewport(top);
    return this.near?.choose(hit instanceof NodeStep) ?? hit;
  }

  /** The interactive node that the point hits in any of a viewport step's trees. */
  private inViewport({ placedWorlds, viewport: { hitTolerance }, view }: ViewportStep): Step | null {
    const outerReach = this.reach;
    const own = typeof hitTolerance === 'number' ? hitTolerance : (hitTolerance[this.pointerType as 'mouse'] ?? 0);
    const curves = own ? loadedCurves() : null;
    if (curves) {
      this.near ??= new curves.NearestInk(this.point);
      this.reach = Math.max(outerReach, own * magnification(view.toWindow));
    }
    let hit: Hit = null;
    for (let at = placedWorlds.length - 1; at >= 0 && (!hit || hit === ANCESTOR); at--) {
      const placed = placedWorlds[at];
      if (isDrawable(placed.toWindow))
        hit = this.inNode(placed.world, placed, placed.toWindow.applyInverse(this.point), null, null, DEFAULT_LAYERS);
    }
    this.reach = outerReach;
    return hit === ANCESTOR ? null : hit;
  }

  /** @param outerTarget The nearest interactive node around this one. */
  private inNode(
    node: Container,
    placed: PlacedWorld,
    global: Point,
    outerList: Candidates | null,
    outerTarget: Container | null,
    outerLayers: number,
  ): Hit {
    // A hit area is asked first, since it is what rules out most of the nodes that a long walk meets.
    if ((node.hitArea && this.tests.isOutside(node, global)) || isInert(node)) return null;
    if (!node.hitArea && this.tests.isOutside(node, global)) return null;
    if (hasDetailRange(node) && isLeftOut(node, placed.canvas)) return null;
    const isTarget = isInteractive(node);
    const target = isTarget ? node : outerTarget;
    const { reach } = this;
    const layers = getVisibilityLayers(node) || outerLayers;
    let fallback: Hit = null;
    if (opensChildren(node) && node.children.length > 0) {
      const list = (Candidates.under(node, global, reach, placed.toWindow) ?? outerList)?.below(node) ?? null;
      const children = list?.childrenOf(node) ?? node.children;
      for (let at = children.length - 1; at >= 0; at--) {
        const hit = this.inNode(children[at], placed, global, list, target, layers);
        if (hit === ANCESTOR && isTarget) return placed.stepAt(node);
        if (hit === ANCESTOR && this.isMove) fallback = hit;
        else if (hit) return hit;
      }
    }
    if (fallback || !(layers & (placed.canvas.cullMask ?? -1))) return fallback;
    const inside = isViewportContainer(node) && this.inContainer(node, placed, global);
    if (inside) return inside;
    if (!target) return null;
    const isHit = this.contains(node, placed, global);
    if (reach) this.near!.consider(node, placed.toWindow, reach, placed.stepAt(target), isHit);
    if (!isHit) return null;
    return isTarget ? placed.stepAt(node) : ANCESTOR;
  }

  /** Pixi's test doesn't know the view, which decides how wide a stroke with `scaling: 'screen'` is. */
  private contains(node: Container, { toWindow }: PlacedWorld, global: Point): boolean {
    if (!isPath(node) || node.hitArea) return this.tests.contains(node, global);
    const { worldTransform } = node;
    return (node as Container as Path).containsPoint(
      worldTransform.applyInverse(global),
      worldTransform.clone().prepend(toWindow),
    );
  }

  private inContainer(container: ViewportContainer, placed: PlacedWorld, global: Point): Step | null {
    if (!container.inputEnabled || !opensChildren(container)) return null;
    if (!container.containsPoint(container.worldTransform.applyInverse(global))) return null;
    const { inner } = placed.stepAt(container);
    if (!inner) return null;
    const hit = this.inViewport(inner);
    if (hit || inner.listener.takesPointer) return hit ?? inner;
    // What an opaque container hides can't be clicked.
    return !isInteractive(container) && Color.shared.setValue(container.clearColor).alpha === 1 ? inner : null;
  }
}
