import { remember } from '@oriel/core';
import { getEffects, Path } from '@oriel/scene2d';
import { Graphics, GraphicsContext, type Container, type PointData } from 'pixi.js';
import { startsWithDrawing } from '../../pixi/compareDrawings';
import { isInverseMask } from '../../pixi/nodeDetails';
import { isNone, parseSceneColor } from '../format/colors';
import type { GroupNode, SceneClip, SceneNode, ShapeNode } from '../format/schema';
import { describeDrawing } from './describeDrawing';
import { describePath } from './describePath';
import { colorKey, setKey } from './draftKeys';
import { readPlacement, refuseEffects } from './readCommonKeys';
import type { SceneAssets } from './SceneAssets';
import { drawShape, isLookKey, isOutline, lookOf, shapeOfClip } from './shapes';
import { requireValues, UnsavableEdit } from './UnsavableEdit';

/** Reads the shapes and clips of a scene back from their graphics, each shared context once. */
export class ShapeReader {
  private readonly shapesByContext = new Map<GraphicsContext, ShapeNode[]>();

  constructor(private readonly assets: SceneAssets) {}

  /** A graphic that now draws several shapes becomes a group of them. `offset` is where a single one lies in it. */
  readShape(graphics: Graphics | Path, written: ShapeNode | undefined): { node: SceneNode; offset?: PointData } {
    const shapes = this.shapesOf(graphics, written);
    if (shapes.length > 1) return { node: withLook<SceneNode>(written, { type: 'group', children: shapes }) };
    if (shapes.length === 1) {
      const [{ x = 0, y = 0, ...look }] = shapes;
      return { node: withLook(written, keepColorNames(look, written)), offset: { x, y } };
    }
    if (!written) throw new UnsavableEdit('a graphic that draws nothing', 'Draw into it, or remove it.');
    return { node: withLook(written, { ...lookOf(written), fill: undefined, stroke: undefined } as ShapeNode) };
  }

  /**
   * Brings the clip of a group up to date with its mask.
   * @param maskNode The node that the mask was built from, if it was one.
   */
  readClip(group: Container, node: GroupNode, maskNode: SceneNode | undefined): void {
    const { mask } = group;
    if (!mask) return setKey(node, 'clip', undefined);
    const remedy = 'A clip is a Graphics or a Path with one filled shape, which is a child of the group.';
    // `removeChildren()` takes the clip along, and it goes on clipping.
    const isPlaced =
      (mask instanceof Graphics || mask instanceof Path) && (mask.parent === group || (!mask.parent && node.clip));
    if (!isPlaced || mask.destroyed || mask.children.length > 0 || mask.mask)
      throw new UnsavableEdit('its mask', remedy);
    if (isInverseMask(group)) throw new UnsavableEdit('an inverse mask');
    if (maskNode?.meta) throw new UnsavableEdit('the meta of its mask', 'Mask it with a new Graphics.');
    const [shape, ...others] = this.shapesOf(mask, (maskNode as ShapeNode) ?? (node.clip && shapeOfClip(node.clip)));
    if (!shape || others.length > 0 || shape.type === 'line' || !isPainted(shape.fill) || isPainted(shape.stroke)) {
      throw new UnsavableEdit('its mask', remedy);
    }
    const { x, y } = positionOfMask(mask, shape);
    const geometry = Object.entries(shape).filter(([key]) => !/^(fill|stroke\w*|x|y)$/.test(key));
    const clip = withLook(node.clip, Object.fromEntries(geometry) as SceneClip);
    setKey(clip, 'x', x, 0);
    setKey(clip, 'y', y, 0);
    node.clip = clip;
  }

  private shapesOf(node: Graphics | Path, written: ShapeNode | undefined): ShapeNode[] {
    if (node instanceof Path) return [describePath(node, written, this.assets.gradients)];
    const { context } = node;
    if (context.destroyed) throw new UnsavableEdit('a destroyed context', 'Give it another before saving.');
    requireValues(context, { customShader: null }, 'context.');
    const original = this.assets.shapeOf(context);
    if (!original) return this.readContext(context, written);
    return remember(this.shapesByContext, context, () => this.readContext(context, original));
  }

  /**
   * A context can be edited in place, unseen. So the original shape is drawn again and compared, which also keeps a
   * gradient as it was written, for as long as the context begins with it.
   */
  private readContext({ instructions }: GraphicsContext, original: ShapeNode | undefined): ShapeNode[] {
    if (!original || isOutline(original)) return describeDrawing(instructions);
    const fresh = drawShape(original, new GraphicsContext(), this.assets.gradients);
    const { length } = fresh.instructions;
    const isKept = length > 0 ? startsWithDrawing(instructions, fresh.instructions) : instructions.length === 0;
    fresh.destroy();
    return isKept ? describeDrawing(instructions.slice(length), [lookOf(original)]) : describeDrawing(instructions);
  }
}

/** A node with the type, geometry and paint of another. Its name, placement and meta stay, and so does its order of keys. */
function withLook<Node extends SceneNode>(written: Node | undefined, look: Node): Node {
  const node = { ...written } as Node;
  for (const key of Object.keys({ ...written, ...look })) {
    if (isLookKey(key)) setKey(node, key as keyof Node, look[key as keyof Node]);
  }
  return node;
}

function keepColorNames(look: ShapeNode, written: ShapeNode | undefined): ShapeNode {
  for (const key of ['fill', 'stroke']) {
    const [now, before] = [look, written ?? {}].map((shape): unknown => Reflect.get(shape, key));
    if (now === before || typeof now !== 'string' || typeof before !== 'string') continue;
    Reflect.set(look, key, colorKey(parseSceneColor(now), before));
  }
  return look;
}

function positionOfMask(mask: Graphics | Path, shape: ShapeNode): PointData {
  try {
    refuseEffects(mask);
    if (getEffects(mask)) throw new UnsavableEdit('its effects', 'Give them to the group instead.');
    const placement = readPlacement(mask, 0, { x: shape.x ?? 0, y: shape.y ?? 0 });
    requireValues(placement, { rotation: 0, scaleX: 1, scaleY: 1, visible: true });
    return { x: placement.x - placement.pivotX, y: placement.y - placement.pivotY };
  } catch (error) {
    if (!(error instanceof UnsavableEdit)) throw error;
    throw new UnsavableEdit(`${error.edit} (in its mask)`, error.remedy);
  }
}

const isPainted = (paint: unknown): boolean => paint !== undefined && !isNone(paint);
