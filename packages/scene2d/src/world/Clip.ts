import type { Graphics } from 'pixi.js';
import { effectsOf } from '../common/NodeEffects';
import { isPath, type Drawing } from '../paths/Drawing';
import { pipeOf } from '../pixi/nodeState';
import type { Shape } from '../primitives/box';
import { CONTENT, DRAWN, COMPOSITE, REMASKED, type NodeRecord } from './NodeRecord';

/** The pipes whose output Oriel's own shader draws. */
const BATCHED_PIPES = ['sprite', 'graphics', 'text', 'htmlText', 'nineSliceSprite'];

/** Under these, a pixel that is clipped away would still change the picture. */
const UNMASKABLE_BLENDS = ['none', 'min', 'max'];

/**
 * A node of the clip tree: a mask that is one graphic or path. Oriel's shader tests it, unless something
 * inside is drawn by another shader. Then it is left to the stencil, like any other mask.
 */
export class Clip {
  /** In the space of the mask. */
  shape!: Shape | Drawing;
  private outer: Clip | null = null;
  /** How many of the records and clips directly inside it need the stencil. */
  private blockers = 0;

  constructor(private readonly record: NodeRecord) {}

  get isTestedByShader(): boolean {
    return this.blockers === 0;
  }

  moveInto(outer: Clip | null): void {
    if (outer === this.outer) return;
    if (this.blockers > 0) moveBlocker(this.outer, outer);
    this.outer = outer;
  }

  countBlocker(change: 1 | -1): void {
    const { record } = this;
    this.blockers += change;
    if (this.blockers !== Math.max(change, 0)) return;
    if (record.flags & DRAWN) record.mark(REMASKED);
    this.outer?.countBlocker(change);
  }
}

/** The new one first, so that a clip around both isn't left with none for a moment. */
function moveBlocker(from: Clip | null, to: Clip | null): void {
  to?.countBlocker(1);
  from?.countBlocker(-1);
}

/**
 * Puts a record in the clip tree. Call it once it has been inspected.
 * @param shape What its own mask cuts it to, if the shader could test that.
 */
export function joinClip(record: NodeRecord, shape: Shape | Drawing | null): void {
  const { details, flags, drawParent, composite } = record;
  const outer = flags & DRAWN ? (drawParent?.clip ?? null) : null;
  // The input of a filter is drawn in a texture of Pixi's, with other pixels than the view's.
  const own = shape && !composite ? (details!.ownClip ?? new Clip(record)) : null;
  if (own) own.shape = shape!;
  (own ?? details?.ownClip)?.moveInto(own && outer);
  if (details) details.ownClip = own;
  record.clip = own ?? outer;
  setBlockedClip(record, record.clip && needsStencil(record) ? record.clip : null);
}

/** For a record that is going away. */
export function leaveClip(record: NodeRecord): void {
  setBlockedClip(record, null);
  record.details?.ownClip?.moveInto(null);
}

function setBlockedClip(record: NodeRecord, clip: Clip | null): void {
  if (clip === record.blockedClip) return;
  moveBlocker(record.blockedClip, clip);
  record.blockedClip = clip;
}

function needsStencil({ node, flags, nested, blendMode }: NodeRecord): boolean {
  if (nested || flags & COMPOSITE || effectsOf(node)?.backdropBlur) return true;
  if (!(flags & CONTENT)) return false;
  const isBatched =
    isPath(node) || (BATCHED_PIPES.includes(pipeOf(node)!) && !(node as Graphics).context?.customShader);
  return !isBatched || UNMASKABLE_BLENDS.includes(blendMode);
}
