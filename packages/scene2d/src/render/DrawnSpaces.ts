import { Matrix, type Container, type PointData } from 'pixi.js';
import { isSimilarity } from '../common/box';
import { transformOf } from '../pixi/nodeState';
import { CLIP_TEXELS, writeClip, type ClipTarget } from '../primitives/clip';
import { TRANSFORM_TEXELS, writeTransform } from '../primitives/transform';
import { FEATURES, type PackContext } from '../primitives/vertices';
import type { Clip } from '../world/Clip';
import { SMOOTH, widestJagged } from '../world/Edges';
import type { Space } from '../world/Space';
import type { Batcher } from './Batcher';
import { loadedCurves } from './loadedCurves';
import { ORIGIN, originFor } from './origins';

/** How the nodes of one space, under one clip, are drawn. */
export interface SpaceContext extends PackContext {
  /** The container that their places and colours are relative to. Null for their render group. */
  spaceRoot: Container | null;
  /** From the space's units to the view's pixels. */
  toPixels: Matrix;
  /** What its rows need of a shader, and whether they leave an opaque colour so. */
  features: number;
  staysOpaque: boolean;
  /** Up to this kind of edges, a sprite in it needs them smoothed. */
  softEdges: number;
}

/** The render group that is being drawn. */
interface DrawnGroup {
  toView: Matrix;
  origin: PointData;
  /** With no clip. Null stands for the group's own space. */
  contexts: Map<Space | null, SpaceContext>;
}

const toView = new Matrix();
const toRow = new Matrix();

/** Writes the rows of the table for the spaces and the clips that one drawing comes to. */
export class DrawnSpaces {
  /** Whether a node is being added as Pixi places it. */
  ignoresSpaces = false;
  private group: DrawnGroup = { toView: new Matrix(), origin: ORIGIN, contexts: new Map() };
  private clipRow = 0;
  /** What the clips around the node that is being added need of a shader. */
  private clipFeatures = 0;
  /** Nodes that follow each other are mostly in one space. */
  private lastSpace: Space | null = null;
  private last: SpaceContext | null = null;

  /** @param scale Pixels for each of the view's units. */
  constructor(
    private readonly batcher: Batcher | null,
    private readonly scale: number,
    private readonly target: ClipTarget,
  ) {}

  /** The point of the render group that positions are counted from. */
  get origin(): PointData {
    return this.group.origin;
  }

  /** Calls `add` for the nodes of a render group. */
  inGroup(groupToView: Matrix, add: () => void): void {
    const outer = this.group;
    const origin = this.batcher ? originFor(groupToView, this.scale) : ORIGIN;
    this.group = { toView: groupToView, origin, contexts: new Map() };
    this.last = null;
    add();
    this.group = outer;
    this.last = null;
  }

  /** Calls `add` for the nodes that a mask cuts. */
  inClip(clip: Clip, mask: Container, add: () => void): void {
    const { clipRow: outerRow, clipFeatures, scale, target } = this;
    const { buffers } = this.batcher!;
    const { shape } = clip;
    toRow.appendFrom(transformOf(mask), this.group.toView).scale(scale, scale);
    this.clipRow = buffers.rowOf(clip, CLIP_TEXELS);
    this.clipFeatures |= FEATURES.clips;
    if ('figures' in shape) {
      const { PathClips, writePathClip } = loadedCurves()!;
      const grid = (buffers.pathClips ??= new PathClips(buffers.store.table)).gridOf(
        clip,
        shape,
        { toPixels: toRow, viewScale: scale },
        target.pixelSize,
      );
      writePathClip(buffers.store.table, this.clipRow, outerRow, grid);
      this.batcher!.noteTexels(grid.texels);
      this.clipFeatures |= FEATURES.cells | FEATURES.pathClips;
    } else writeClip(buffers.store.table, this.clipRow, outerRow, shape, toRow.append(shape.transform), target);
    this.last = null;
    add();
    this.clipRow = outerRow;
    this.clipFeatures = clipFeatures;
    this.last = null;
  }

  /** Calls `add` for a node that Pixi's own traversal has come to, which may lie in another render group. */
  asPixiPlaces(add: () => void): void {
    this.ignoresSpaces = true;
    add();
    this.ignoresSpaces = false;
  }

  contextOf(given: Space): SpaceContext {
    const space = this.batcher && !this.ignoresSpaces && given.root ? given : null;
    if (this.last && space === this.lastSpace) return this.last;
    const { clipRow, group } = this;
    let context = group.contexts.get(space);
    if (!context) group.contexts.set(space, (context = space ? this.placeSpace(space) : this.placeGroup()));
    this.lastSpace = space;
    return (this.last = clipRow
      ? { ...context, clipRow, features: context.features | this.clipFeatures, staysOpaque: false }
      : context);
  }

  private placeGroup(): SpaceContext {
    const { origin, toView: groupToView } = this.group;
    // With no batcher, nothing is packed.
    const context = this.batcher?.contextFor(origin) as PackContext;
    return { ...context, ...this.toPixels(groupToView), spaceRoot: null, features: 0, staysOpaque: true };
  }

  /** The row is worked out in doubles, from one origin to the other, so that no large number reaches the GPU. */
  private placeSpace(space: Space): SpaceContext {
    const { group } = this;
    const batcher = this.batcher!;
    const { transform, color, alpha } = space.inGroup;
    const origin = originFor(toView.appendFrom(transform, group.toView), this.scale);
    const transformRow = batcher.buffers.rowOf(space, TRANSFORM_TEXELS);
    toRow.set(1, 0, 0, 1, origin.x, origin.y).prepend(transform).translate(-group.origin.x, -group.origin.y);
    writeTransform(batcher.buffers.store.table, transformRow, toRow, color, alpha);
    return {
      ...batcher.contextFor(origin),
      transformRow,
      spaceRoot: space.root!.node,
      ...this.toPixels(toView),
      features: FEATURES.transforms | (isSimilarity(transform) ? 0 : FEATURES.stretch),
      staysOpaque: alpha === 1,
    };
  }

  private toPixels(transform: Matrix): Pick<SpaceContext, 'toPixels' | 'softEdges'> {
    const toPixels = transform.clone().scale(this.scale, this.scale);
    return { toPixels, softEdges: this.target.hasSmoothEdges ? widestJagged(toPixels) : SMOOTH };
  }
}
