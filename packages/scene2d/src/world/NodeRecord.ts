import type { BLEND_MODES, Container, Texture } from 'pixi.js';
import { emptyBox, type Box } from '../common/box';
import type { Dependencies, Snapshot } from '../common/Snapshot';
import type { Drawing } from '../paths/Drawing';
import type { Shape } from '../primitives/box';
import type { NodeGeometry } from '../primitives/NodeGeometry';
import type { Clip } from './Clip';
import type { EffectScope } from './EffectScope';
import type { Footprint } from './footprint';
import type { GroupTracker } from './GroupTracker';
import type { Space } from './Space';

// What has happened to a node since the last scan. Any of them means that it is in its tracker's `pending` list.
/** Its transform, colour or visibility changed. */
export const MOVED = 1;
/** Pixi flagged its content, which may still be the same. */
export const TOUCHED = 2;
export const CHANGED = 4;
/** Its mask changed, or the way in which that is drawn. */
export const REMASKED = 2 ** 16;
export const PENDING = MOVED | TOUCHED | CHANGED | REMASKED;
/** Pixi has been given its move, and has cleared the flags that told what kind of change that was. */
export const PLACED = 32768;

// What it is.
/** It is visible, and so is everything that it is drawn within. */
export const DRAWN = 8;
/** It draws something itself. */
export const CONTENT = 16;
/** A plain sprite, which needs no render pipe. */
export const QUAD = 32;
/** Such a sprite, with `roundPixels`. */
export const ROUNDED = 64;
/** It and all that it draws are one composite, drawn whole or not at all: a filter's input, say. */
export const COMPOSITE = 128;
/** It is drawn by Pixi's own traversal, which it overrides. */
export const HAS_CUSTOM_TRAVERSAL = 256;
/** What it draws can't be known. */
export const UNKNOWN = 512;
/** Its filters may draw outside the bounds that are known for it. */
export const LOOSE = 1024;
export const LAYER = 2048;
export const EFFECTS = 4096;
/** It has no children. */
export const LEAF = 8192;
/** It is a text or an SVG file, which Canvas 2D paints for the scale that it is seen at. */
export const VECTOR = 16384;
/** It has a `Space` of its own, for all that it holds. */
export const HAS_SPACE = 2 ** 17;
/** It, or an ancestor, must be measured in its render group itself, whatever spaces lie between. */
export const IN_GROUP_SPACE = 2 ** 18;
/** It has `maskUsers`. */
export const SHAPES_MASK = 2 ** 19;
/** It has a detail range. */
export const DETAILED = 2 ** 20;
/** It is a sprite of an image or a canvas, which has rasters where that is much shrunk in a view with smooth edges. */
export const IMAGE = 2 ** 21;
/** Such a sprite that may have rasters in any view. */
export const SPECIAL_IMAGE = 2 ** 22;
/** It is a text that has yet to be measured. Its box is larger than it need be. */
export const ESTIMATED = 2 ** 23;
/** It is a `Path`, or a graphic that is drawn as one where edges are smooth. */
export const PATH = 2 ** 24;

/** What only nodes other than plain sprites and containers need. */
class NodeDetails {
  snapshot: Snapshot | null = null;
  dependencies: Dependencies | null = null;
  /** Around what the node itself draws, in its own space. */
  readonly localBox: Box = emptyBox();
  /** How far its filters, or a stroke with a width on the screen, reach past its bounds, in view units. */
  pad = 0;
  /** The same for filters that are run in tiles, which widen each record below it too. */
  tiledPad = 0;
  /** For a composite: rises with each change in it, other than of the transform and the colour that it inherits. */
  compositeRevision = 0;
  /** For a composite: whether its box becomes infinite once a turned view has shown it. See `noteDrawnThrough`. */
  mayWiden = false;
  /** For a render layer: the place of each node attached to it. */
  layerRanks: Map<Container, number> | null = null;
  /** What a graphic draws, if that is nothing but simple shapes. */
  shapes: Shape[] | null = null;
  /** What any other graphic draws, or a path. */
  drawing: Drawing | null = null;
  /** For one that is mostly empty: boxes around its ink, in its own space. */
  outlineBoxes: Box[] | null = null;
  footprint: Footprint | null = null;
  /** For a container with a space of its own. */
  ownSpace: Space | null = null;
  /** For a record that is measured in its group's space: the spaces that it lies in, and so moves with. */
  carriers: Space[] | null = null;
  /** For a node with a mask that the shader could test: its shape, and its place in the clip tree. */
  clipShape: Shape | Drawing | null = null;
  ownClip: Clip | null = null;
  /** For a masked node: the records whose edits change its mask. For those in turn: the masked nodes' records. */
  maskParts: NodeRecord[] | null = null;
  maskUsers: Set<NodeRecord> | null = null;
}

/** What a tracker knows about one node. The root of a nested render group has two: inside it, and in its parent. */
export class NodeRecord {
  flags = 0;
  /** Null for the root of its render group. */
  parent: NodeRecord | null = null;
  /** What it is drawn within: its render layer, else its parent. */
  drawParent: NodeRecord | null = null;
  /** What is drawn within it, in order. Null until it is asked for, and again whenever that may have changed. */
  drawnMembers: readonly NodeRecord[] | null = null;
  /** How many nodes of its render group lie below it. */
  descendants = 0;
  /** The space that its box and its vertices are in. */
  space: Space;
  /** The tracker's `spaceMoves` when what its node inherits was last worked out, or -1 if it has moved since. */
  inheritedAt: number;
  /** The innermost clip that it is drawn within, and the one that it keeps the shader from testing, if any. */
  clip: Clip | null = null;
  blockedClip: Clip | null = null;
  /** The outermost composite that it is part of, which may be itself. */
  composite: NodeRecord | null = null;
  /** The innermost scope of effects that it is in, which may be its own. */
  scope: EffectScope | null = null;
  /** The tracker of the render group that it stands for. */
  nested: GroupTracker | null = null;
  /** Its visibility layers, own or inherited. 0 means those of its render group. */
  layers = 0;
  blendMode: BLEND_MODES = 'normal';
  /** A plain sprite's texture. Other nodes list theirs in `details`. */
  texture: Texture | null = null;
  /** A plain sprite's sides, in its own space. */
  quad: Box | null = null;
  details: NodeDetails | null = null;
  /** For a sprite: the kind of edges that it has in its space. */
  edges = 0;
  /** The renderer whose render pipe has the node's present content, or -1. */
  pipedTo = -1;
  /** Rises whenever its vertices fall out of date. */
  revision = 0;
  /** Its vertices, for each view that has drawn it. */
  geometry: NodeGeometry | null = null;
  /** The last selection that included it, and which of the nodes drawn within it that included. */
  selection = 0;
  selected: NodeRecord[] | null = null;

  constructor(
    readonly node: Container,
    readonly tracker: GroupTracker,
    readonly id: number,
  ) {
    this.space = tracker.space;
    this.inheritedAt = tracker.spaceMoves;
  }

  get ownSpace(): Space | null {
    return this.flags & HAS_SPACE ? this.details!.ownSpace : null;
  }

  get ownScope(): EffectScope | null {
    return this.scope?.record === this ? this.scope : null;
  }

  get pad(): number {
    return (this.details ? this.details.pad : 0) + (this.scope ? this.scope.pad : 0);
  }

  /** Notes what happened, for the next scan. */
  mark(happened: number): void {
    if ((this.flags & PENDING) === 0) this.tracker.enqueue(this);
    this.flags |= happened;
    // Nodes that are part of each other's masks would otherwise mark each other for ever.
    if (this.flags & SHAPES_MASK && happened !== REMASKED) this.markMaskUsers();
  }

  markMaskUsers(): void {
    for (const user of this.details?.maskUsers ?? []) user.mark(REMASKED);
  }

  /** Notes that the composite and the scopes which it is part of, if any, no longer look as they did. */
  changeEnclosures(): void {
    if (this.composite) this.composite.details!.compositeRevision++;
    for (let { scope } = this as NodeRecord; scope; scope = scope.outer) {
      scope.revision++;
      this.tracker.staleScopes.add(scope);
    }
  }

  ensureDetails(): NodeDetails {
    if (!this.details) this.tracker.detailedRecords++;
    return (this.details ??= new NodeDetails());
  }
}
