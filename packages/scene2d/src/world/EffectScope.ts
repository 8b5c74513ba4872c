import type { Container } from 'pixi.js';
import { effectsOf, type NodeEffects } from '../common/NodeEffects';
import { widestReach, type Box } from '../common/box';
import { THRESHOLDS } from '../common/thresholds';
import { curveCode } from '../paths/curveCode';
import { transformWithin } from '../pixi/inheritedState';
import { placementOf } from '../pixi/nodeState';
import type { Shape } from '../primitives/box';
import type { NodeGeometry } from '../primitives/NodeGeometry';
import { DRAWN, type NodeRecord } from './NodeRecord';

/** What of a scope's content decides how its effects are drawn. When that changes, all of the scope is repainted. */
export interface Form {
  /** The first thing that it draws, such as a card's background. */
  face: NodeRecord | null;
  /** Its outline in its own space, if that is one box, and whether that hides what is behind it. */
  box: Shape | null;
  isOpaque: boolean;
  /** Roughly around a small subtree, in its own space. It only sizes the tiles of its layer. */
  frame: Box | null;
  /** The blurs of the frosted glass in its layer, as text. They size the margins of its tiles, and so how those are rounded. */
  glass: string;
  /** The vertices of the box's shadows. */
  geometry: NodeGeometry | null;
}

/**
 * A node that has effects, or filters that are run in tiles, with all that is drawn within it. Unlike those of a
 * composite, its records keep boxes of their own, each widened by how far the effects reach. So they are culled and
 * repainted one by one. A scope is replaced when that reach may have changed.
 */
export class EffectScope {
  /** Rises with each change in it. */
  revision = 0;
  form: Form | null = null;
  /** How far its filters and those of the scopes around it reach, in view units. */
  readonly pad: number;
  /** Whether its effects, or those of a scope around it, reach past the ink. */
  readonly hasReach: boolean;

  /** @param filterPad How far its own filters reach. 0 unless they are run in tiles. */
  constructor(
    readonly record: NodeRecord,
    readonly outer: EffectScope | null,
    public effects: NodeEffects | undefined,
    readonly filterPad: number,
  ) {
    this.pad = filterPad + (outer?.pad ?? 0);
    this.hasReach = !!effects?.reach || !!outer?.hasReach;
  }
}

/** The part of the code for curves and layers that finding changes needs. */
export interface ScopeReading {
  /** How far a node's filters reach, if they can be run in tiles. Otherwise 0. */
  tiledReachOf(node: Container): number;
  /** Works out a scope's form again, and journals all of the scope if that has changed. */
  settleForm(scope: EffectScope): void;
  /** What to draw for a record in a scope, whose box touches an area of its render group. */
  neededFor(record: NodeRecord, area: Box): NodeRecord;
}

export const scopeCode = (): ScopeReading | null => curveCode.loaded as ScopeReading | null;

export const isLargeForFilters = ({ descendants }: NodeRecord): boolean => descendants >= THRESHOLDS.tiledNodes;

/** A render group's root has two records. Effects go around the picture of a cached one, and otherwise inside the group. */
export function effectsOfRecord(record: NodeRecord): NodeEffects | undefined {
  const { node, tracker, nested, flags } = record;
  const effects = effectsOf(node);
  if (!effects || !(flags & DRAWN)) return undefined;
  const isCached = node.isCachedAsTexture && !!(nested ?? tracker.outer);
  return isCached === !!nested ? effects : undefined;
}

/** Puts a record in its scope, which may be its own. Call it once the record has been inspected. */
export function joinScope(record: NodeRecord): void {
  const outer = record.flags & DRAWN ? (record.drawParent?.scope ?? null) : null;
  const effects = effectsOfRecord(record);
  const filterPad = record.details?.tiledPad ?? 0;
  const own = record.ownScope;
  if (!effects && !filterPad) record.scope = outer;
  else if (!own || own.outer !== outer || own.effects !== effects || own.filterPad !== filterPad)
    record.scope = new EffectScope(record, outer, effects, filterPad);
}

/** How far the effects around a record reach, in the units of its space. No space lies between it and any that do. */
export function reachOfEffects({ scope, space }: NodeRecord): number {
  const spaceRoot = space.root?.node ?? null;
  let reach = 0;
  for (let at = scope; at?.hasReach; at = at.outer) {
    const { node, nested } = at.record;
    const own = at.effects?.reach ?? 0;
    if (node === spaceRoot) reach += own;
    else reach += own * widestReach(nested && !spaceRoot ? placementOf(node) : transformWithin(node, spaceRoot));
  }
  return reach;
}
