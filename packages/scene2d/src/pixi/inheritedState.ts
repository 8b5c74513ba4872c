import { Container, Matrix, multiplyColors, UPDATE_BLEND, UPDATE_COLOR, UPDATE_VISIBLE } from 'pixi.js';
import type { Placement } from '../primitives/vertices';
import { uncoverFields } from './uncoverFields';

// What a node inherits from its ancestors within its render group: a transform, a tint and an alpha.

const WHITE = 0xffffff;
const FIELDS = ['groupTransform', 'relativeGroupTransform', 'groupColor', 'groupAlpha', 'groupColorAlpha'];

/** Calls `willRead` before any of a node's inherited state is read, by Pixi, by Oriel or by the program. */
export function inheritedStateLayer(base: object, willRead: (node: Container) => void): object {
  const layer: object & ThisType<Container> = {
    __proto__: base,
    get groupTransform(): Matrix {
      willRead(this);
      return super.groupTransform;
    },
    get relativeGroupTransform(): Matrix {
      willRead(this);
      return super.relativeGroupTransform;
    },
    get groupColor(): number {
      willRead(this);
      return super.groupColor;
    },
    get groupAlpha(): number {
      willRead(this);
      return super.groupAlpha;
    },
    get groupColorAlpha(): number {
      willRead(this);
      return super.groupColorAlpha;
    },
  };
  // The class's own setters, since an assignment through `super` takes many times as long.
  for (const name of FIELDS)
    Object.defineProperty(layer, name, { set: Object.getOwnPropertyDescriptor(Container.prototype, name)?.set });
  return layer;
}

export function uncoverInheritedState(node: Container): void {
  if (Object.hasOwn(node, 'groupTransform')) uncoverFields(node, FIELDS);
}

const clampAlpha = (alpha: number): number => (alpha < 0 ? 0 : alpha > 1 ? 1 : alpha);
const packColor = (color: number, alpha: number): number => color + ((alpha * 255) << 24);

/** Works out one node's inherited state from its parent's, with the very numbers that Pixi would get. */
export function inherit(node: Container): void {
  const { parent, localTransform, localColor, localAlpha } = node;
  if (!parent) return;
  const isTop = !!parent.renderGroup;
  if (isTop) node.relativeGroupTransform.copyFrom(localTransform);
  else node.relativeGroupTransform.appendFrom(localTransform, parent.relativeGroupTransform);
  const color = (node.groupColor = multiplyColors(localColor, isTop ? WHITE : parent.groupColor));
  const alpha = (node.groupAlpha = clampAlpha(localAlpha * (isTop ? 1 : parent.groupAlpha)));
  node.groupColorAlpha = packColor(color, alpha);
}

/** Whether all that Pixi has flagged on a node is its transform, its tint or its alpha. */
export const isOnlyMovedOrTinted = (node: Container): boolean => !(node._updateFlags & (UPDATE_BLEND | UPDATE_VISIBLE));

/** Takes in such a change as Pixi would, but for the node alone. */
export function updateAlone(node: Container): void {
  node.didChange = false;
  node._updateFlags &= ~UPDATE_COLOR;
  node.updateLocalTransform();
  inherit(node);
}

const own = new Matrix();
const placement: Placement = { transform: own, color: WHITE, alpha: 1, colorAlpha: -1, blendMode: 'normal' };

/**
 * Where a node lies within one of its ancestors, or with none given within its render group. The result holds until the
 * next call.
 */
export function placeWithin(node: Container, ancestor: Container | null): Readonly<Placement> {
  if (ancestor || isAtTop(node)) {
    accumulate(node, ancestor ?? node.parent!);
    placement.colorAlpha = packColor(placement.color, placement.alpha);
  } else {
    placement.transform = node.groupTransform;
    placement.color = (placement.colorAlpha = node.groupColorAlpha) & WHITE;
    placement.alpha = node.groupAlpha;
  }
  placement.blendMode = node.groupBlendMode;
  return placement;
}

/** The same, where only the transform is wanted. */
export function transformWithin(node: Container, ancestor: Container | null): Readonly<Matrix> {
  if (ancestor) return placeWithin(node, ancestor).transform;
  return isAtTop(node) ? node.localTransform : node.groupTransform;
}

/** A child of a render group's root inherits nothing within the group, so its own fields say where it lies. */
const isAtTop = ({ parent, renderGroup }: Container): boolean => !renderGroup && !!parent?.renderGroup;

function accumulate({ parent, localTransform, localColor, localAlpha }: Container, ancestor: Container): void {
  if (parent === ancestor) {
    placement.transform = localTransform;
    placement.color = localColor;
    placement.alpha = clampAlpha(localAlpha);
    return;
  }
  accumulate(parent!, ancestor);
  placement.transform = own.appendFrom(localTransform, placement.transform);
  placement.color = multiplyColors(localColor, placement.color);
  placement.alpha = clampAlpha(localAlpha * placement.alpha);
}
