import type { Container } from 'pixi.js';
import { parentGroupOf } from '../pixi/nodeState';
import { innerRecordOf } from './links';
import { SHAPES_MASK, type NodeRecord } from './NodeRecord';

/**
 * Has a masked record marked by each edit that changes its mask, or where the mask lies against it.
 * @param parts The nodes that are drawn as its mask.
 * @returns False if some lie in another render group, so that the mask has to be compared with a snapshot instead.
 */
export function listenToMask(user: NodeRecord, parts: readonly Container[]): boolean {
  const { tracker } = user;
  // The fields of a node that is in no tree are observed.
  const attached = parts.filter((part) => parentGroupOf(part) || innerRecordOf(part));
  if (!attached.every((part) => innerRecordOf(part)?.tracker === tracker && part !== tracker.root.node)) return false;

  // An ancestor that the two have in common moves both. Any other moves one against the other.
  const aboveUser: Container[] = [user.node];
  while (aboveUser.at(-1) !== tracker.root.node) aboveUser.push(aboveUser.at(-1)!.parent!);
  const watched = new Set(attached);
  let common = 0;
  for (const part of attached) {
    let above = part.parent!;
    for (; !aboveUser.includes(above); above = above.parent!) watched.add(above);
    common = Math.max(common, aboveUser.indexOf(above));
  }
  for (const ancestor of aboveUser.slice(1, common)) watched.add(ancestor);

  user.details!.maskParts = [...watched].map((node) => {
    const record = innerRecordOf(node)!;
    (record.ensureDetails().maskUsers ??= new Set()).add(user);
    record.flags |= SHAPES_MASK;
    return record;
  });
  return true;
}

export function stopListeningToMask(user: NodeRecord): void {
  const { details } = user;
  if (!details?.maskParts) return;
  for (const part of details.maskParts) {
    const users = part.details!.maskUsers!;
    if (users.delete(user) && users.size === 0) part.flags &= ~SHAPES_MASK;
  }
  details.maskParts = null;
}
