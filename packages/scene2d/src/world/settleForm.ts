import { Matrix, Texture, type Container, type Sprite, type Text } from 'pixi.js';
import { isInTree } from '../common/ancestors';
import {
  addBox,
  emptyBox,
  isEmpty,
  isSimilarity,
  magnification,
  mapBox,
  mapSides,
  overlaps,
  padBox,
  type Box,
} from '../common/box';
import { loneFillOf } from '../pixi/effects';
import { placeWithin } from '../pixi/inheritedState';
import { isCanvasText, pipeOf, quadOf } from '../pixi/nodeState';
import { plainBox, type Shape } from '../primitives/box';
import { reachOf, visitDrawn } from './areas';
import { isLargeForFilters, reachOfEffects, type EffectScope, type Form } from './EffectScope';
import { glassIn } from './glassIn';
import { COMPOSITE, CONTENT, DETAILED, EFFECTS, LAYER, type NodeRecord } from './NodeRecord';
import { drawnMembersOf } from './renderLayers';
import { toGroup } from './Space';

/** To find that an outline is one box, no more nodes than this are looked at. All that a mask holds counts as one. */
const MAX_LOOKED_AT = 64;
/** In units. */
const SLACK = 1e-4;

const ink = emptyBox();

/** Whether a scope is drawn by way of a layer. The shadows of a box need none. */
export const needsLayer = ({ effects, filterPad, form }: EffectScope): boolean =>
  !effects || filterPad > 0 || effects.opacity < 1 || effects.blur > 0 || (effects.shadows.length > 0 && !form?.box);

/** Where only the shadows of a box around a record reach an area, the box's owner can draw those without the record. */
export function neededFor(record: NodeRecord, area: Box): NodeRecord {
  const scope = record.scope!;
  // A render group's root is drawn only for the sake of what is selected within it.
  const isRoot = scope.record === record.tracker.root;
  if (isRoot || !scope.hasReach || scope.outer || record.composite || needsLayer(scope)) return record;
  padBox(record.tracker.slots.getBox(record.id, ink), -reachOfEffects(record));
  return isEmpty(ink) || overlaps(toGroup(record, ink, ink), area) ? record : scope.record;
}

export function settleForm(scope: EffectScope): void {
  const { record, effects, form: old } = scope;
  const face = effects ? findFace(record) : null;
  const box = face && effects!.shadows.length > 0 ? findOutline(record, face) : null;
  const isOpaque = !!box && box.fill!.alpha === 1 && !box.pattern && lookWithin(face!.node, record).alpha === 1;
  const form: Form = (scope.form = { face, box, isOpaque, frame: null, glass: '', geometry: null });
  if (needsLayer(scope) && !isLargeForFilters(record)) form.frame = roughFrameOf(record);
  if (needsLayer(scope)) form.glass = glassIn(record.tracker, scope).join();
  if (!old) return;
  if (old.face === face && String(numbersOf(old)) === String(numbersOf(form))) scope.form = old;
  else journalScope(scope);
}

/** Has all that a scope draws repainted. */
export function journalScope({ record }: EffectScope): void {
  const { tracker, composite, node } = record;
  const { box, pad } = reachOf(record, emptyBox());
  tracker.journal.allow(1);
  tracker.journal.add(box, pad, -1, node, 'changed');
  tracker.hasUnreportedEdits = true;
  if (composite) composite.details!.compositeRevision++;
}

const numbersOf = ({ box, isOpaque, frame, glass }: Form): unknown[] => [
  box && [box.transform.toArray(false, new Float32Array(9)), box.halfWidth, box.halfHeight, box.radius],
  isOpaque,
  frame && Object.values(frame),
  glass,
];

function findFace(record: NodeRecord): NodeRecord | null {
  if (record.flags & CONTENT) return record;
  for (const member of drawnMembersOf(record)) {
    const face = findFace(member);
    if (face) return face;
  }
  return null;
}

const UNCHANGED = { transform: Matrix.IDENTITY, alpha: 1 };

const lookWithin = (node: Container, owner: NodeRecord): typeof UNCHANGED =>
  node === owner.node ? UNCHANGED : placeWithin(node, owner.node);

const shapeWithin = (shape: Shape, node: Container, owner: NodeRecord): Shape => ({
  ...shape,
  transform: new Matrix().appendFrom(shape.transform, lookWithin(node, owner).transform),
});

/** The box that the face is, if that holds all else that the owner draws. */
function findOutline(owner: NodeRecord, face: NodeRecord): Shape | null {
  const [fill, stroke] = (isInTree(face.node, owner.node) && shapesOf(face, owner)) || [];
  if (!fill?.fill || fill.isEllipse || face.layers !== owner.layers) return null;
  let outline =
    stroke && !stroke.fill && holds(stroke, fill) && isRimOf(stroke, fill) ? { ...stroke, fill: fill.fill } : fill;
  for (let at = face; at !== owner.drawParent; at = at.drawParent!) {
    if (at !== owner && (at.flags & DETAILED || at.ownScope)) return null;
    if (!(at.flags & EFFECTS)) continue;
    const mask = maskOf(at, owner);
    if (mask && holds(outline, mask)) outline = { ...mask, fill: outline.fill, pattern: outline.pattern };
    else if (!mask || !holds(mask, outline)) return null;
  }

  let lookedAt = 0;
  const isInside = (record: NodeRecord): boolean => {
    const { flags, ownScope } = record;
    if (++lookedAt > MAX_LOOKED_AT || flags & LAYER || (record !== owner && ownScope?.effects?.reach)) return false;
    const mask = flags & EFFECTS ? maskOf(record, owner) : null;
    if (mask && holds(outline, mask)) return true;
    if (flags & COMPOSITE || ownScope?.filterPad) return false;
    const shapes =
      flags & CONTENT ? (shapesOf(record, owner) ?? [shapeWithin(plainBox(boundsOf(record)), record.node, owner)]) : [];
    return (
      shapes.every((shape) => holds(outline, shape)) && (!!record.nested || drawnMembersOf(record).every(isInside))
    );
  };
  return isInside(owner) ? outline : null;
}

const isRimOf = (stroke: Shape, fill: Shape): boolean =>
  !stroke.isEllipse &&
  Math.max(stroke.halfWidth - fill.halfWidth, stroke.halfHeight - fill.halfHeight) <= stroke.strokeWidth + SLACK;

/** The boxes that a record's content is, in the owner's space. Null if it is anything else. */
function shapesOf({ node, details, nested }: NodeRecord, owner: NodeRecord): Shape[] | undefined {
  const isPlainSprite = !nested && pipeOf(node) === 'sprite' && (node as Sprite).texture === Texture.WHITE;
  const shapes = isPlainSprite ? [plainBox(quadOf(node as Sprite))] : details?.shapes;
  return shapes?.map((shape) => shapeWithin(shape, node, owner));
}

/** A record's mask in the owner's space, if it is one box inside the owner and the record has no filter. */
function maskOf({ node, flags, details }: NodeRecord, owner: NodeRecord): Shape | null {
  const mask = node.mask as Container | null;
  const isPlain =
    !(flags & COMPOSITE) && typeof mask === 'object' && mask && mask.visible && isInTree(mask, owner.node);
  const known = details!.clipShape;
  const shape = !isPlain ? null : known && !('figures' in known) ? known : loneFillOf(mask);
  return shape && !shape.isEllipse ? shapeWithin(shape, mask!, owner) : null;
}

/** In the record's own space. Unlike the boxes that are stored, it doesn't depend on how the tree came to be. */
export function boundsOf({ node, nested, details }: NodeRecord): Box {
  if (nested) return node.getLocalBounds();
  return isCanvasText(node)
    ? (node as Text).bounds
    : pipeOf(node) === 'sprite'
      ? quadOf(node as Sprite)
      : details!.localBox;
}

/** Whether one box lies within another: whether the circles at its corners do. */
function holds(outer: Shape, inner: Shape): boolean {
  const toOuter = outer.transform.clone().invert().append(inner.transform);
  const radius = inner.isEllipse || !isSimilarity(toOuter) ? 0 : inner.radius;
  const depth = radius * magnification(toOuter);
  for (let corner = 0; corner < 4; corner++) {
    const { x, y } = toOuter.apply({
      x: (corner & 1 ? 1 : -1) * (inner.halfWidth - radius),
      y: (corner & 2 ? 1 : -1) * (inner.halfHeight - radius),
    });
    const pastX = Math.abs(x) - outer.halfWidth + outer.radius;
    const pastY = Math.abs(y) - outer.halfHeight + outer.radius;
    const outside =
      Math.hypot(Math.max(pastX, 0), Math.max(pastY, 0)) + Math.min(Math.max(pastX, pastY), 0) - outer.radius;
    if (!(outside + depth <= SLACK)) return false;
  }
  return true;
}

/** Rounded out, so that most edits leave it as it is. */
function roughFrameOf(owner: NodeRecord): Box | null {
  const frame = emptyBox();
  visitDrawn<void>(owner, undefined, (record) => {
    const { node, flags } = record;
    if (!(flags & CONTENT) || !isInTree(node, owner.node)) return;
    const bounds = padBox(
      mapSides(emptyBox(), boundsOf(record), Matrix.IDENTITY),
      record.ownScope?.effects?.reach ?? 0,
    );
    addBox(frame, mapBox(bounds, bounds, lookWithin(node, owner).transform));
  });
  if (!(owner.flags & CONTENT)) padBox(frame, owner.scope!.effects?.reach ?? 0);
  const { minX, minY, maxX, maxY } = frame;
  const step = 2 ** Math.ceil(Math.log2(Math.max(maxX - minX, maxY - minY) / 8));
  if (isEmpty(frame) || !(step > 0 && step < 1e9)) return null;
  const down = (side: number): number => Math.floor(side / step) * step;
  return { minX: down(minX), minY: down(minY), maxX: -down(-maxX), maxY: -down(-maxY) };
}
