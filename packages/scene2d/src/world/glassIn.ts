import { Matrix } from 'pixi.js';
import { effectsOf } from '../common/NodeEffects';
import { placementOf } from '../pixi/nodeState';
import type { EffectScope } from './EffectScope';
import type { GroupTracker } from './GroupTracker';
import { DRAWN } from './NodeRecord';

const isWithin = (inner: EffectScope | null | undefined, scope: EffectScope): boolean =>
  !!inner && (inner === scope || isWithin(inner.outer, scope));

/**
 * For each piece of frosted glass in a render group, or inside a scope of it if one is given: the axes of its blur, in the
 * group's units.
 */
export function glassIn({ nodeSets }: GroupTracker, scope: EffectScope | null): Matrix[] {
  return [...nodeSets.backdrop.members].flatMap(({ node, nested, flags, drawParent }) => {
    if (!(flags & DRAWN) || (scope && !isWithin(drawParent?.scope, scope))) return [];
    const { a, b, c, d } = drawParent ? placementOf(node) : Matrix.IDENTITY;
    const blur = effectsOf(node)?.backdropBlur;
    const found = [...(blur ? [new Matrix(blur, 0, 0, blur)] : []), ...(nested ? glassIn(nested, null) : [])];
    return found.map((axes) => axes.prepend(new Matrix(a, b, c, d)));
  });
}
