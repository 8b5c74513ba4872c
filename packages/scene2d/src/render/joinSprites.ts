import type { Packer } from '../pixi/Packer';
import type { Run } from '../pixi/VertexStore';
import { DETAILED, LEAF, QUAD, type NodeRecord } from '../world/NodeRecord';
import type { NodeGeometry } from './NodeGeometry';
import { SpriteFollower } from './SpriteFollower';
import { THRESHOLDS } from '../common/thresholds';

export const isLoneSprite = ({ flags }: NodeRecord): boolean => (flags & (QUAD | LEAF | DETAILED)) === (QUAD | LEAF);

/** A container's members, with each stretch of like sprites as one run. */
export interface JoinedMembers {
  parts: (NodeRecord | { run: Run; layers: number })[];
  follower: SpriteFollower;
}

/** @param pack Brings a lone sprite's vertices in the packer's store up to date. */
export function joinSprites(
  records: readonly NodeRecord[],
  packer: Packer,
  pack: (sprite: NodeRecord) => NodeGeometry,
): JoinedMembers {
  const follower = new SpriteFollower(packer.store, records.length);
  const parts: JoinedMembers['parts'] = [];
  let stretch: Run[] = [];
  const endStretch = (end: number): void => {
    if (stretch.length >= THRESHOLDS.joinedSprites)
      parts.push({ run: packer.join(stretch), layers: records[end - 1].layers });
    else for (let at = end - stretch.length; at < end; at++) parts.push(records[at]);
    stretch = [];
  };
  records.forEach((record, at) => {
    const run = isLoneSprite(record) && pack(record);
    const first = stretch[0];
    const isAlike = run && run.source === first?.source && run.blendMode === first.blendMode;
    if (first && !(isAlike && record.layers === records[at - 1].layers)) endStretch(at);
    if (!run) return void parts.push(record);
    stretch.push(run);
    record.follower = follower;
    record.firstVertex = run.first;
  });
  endStretch(records.length);
  return { parts, follower };
}
