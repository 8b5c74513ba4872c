import type { Engine } from '@oriel/core';
import type { Container, Filter } from 'pixi.js';
import { kindOf } from '../pixi/nodeKinds';
import { parentGroupOf, pipeOf } from '../pixi/nodeState';
import type { GroupTracker } from './GroupTracker';
import { nameOf } from './Journal';
import { innerRecordOf } from './links';
import { DRAWN, type NodeRecord } from './NodeRecord';
import { compare, runAllCallbacks } from './sync';

/**
 * From a `prepare`, once it has taken in a world's changes: has the next one mark its surface. What can change unseen
 * is polled, which keeps the engine awake.
 * @param inView The members of `polledInView` that the caller sees. Null if it sees nothing of the world.
 */
export function subscribe(world: GroupTracker, engine: Engine, inView: readonly NodeRecord[] | null): void {
  engine.dependOn(world.changed);
  // It didn't settle, and an active tracker notifies no more.
  if (world.isActive || world.isDisposed) engine.poll(`${world.name} keeps changing`);
  if (world.nodeSets.callbacks.members.size > 0) {
    // A window that is about to prepare may no longer show the world, and then its callbacks must not run.
    const run = (): void => (engine.window.observer.isStale ? world.changed.notify() : runAllCallbacks(world, engine));
    engine.poll(`an onRender callback in "${nameOf(world.root.node)}"`, run);
  }
  if (!inView || inView.length + world.nodeSets.polled.members.size === 0) return;
  const polled = [...new Set(findUnhooked(world, world, [...inView]))];
  if (polled.length === 0) return;
  const others = polled.length > 1 ? ` and ${polled.length - 1} more` : '';
  engine.poll(`${describePolled(polled[0])}${others}, whose data can be edited unseen`, () => compare(polled, engine));
}

/** Whether a member of `polledInView` has anything that isn't heard. */
export const isComparedInView = ({ node, details }: NodeRecord): boolean =>
  !!details!.dependencies!.unheardShader || !!kindOf(node)?.isPolledInView;

function describePolled({ node, details }: NodeRecord): string {
  const shader = details!.dependencies!.unheardShader;
  const name = `"${nameOf(node)}"`;
  if (shader && node.filters?.includes(shader as Filter)) return `the ${shader.constructor.name} of ${name}`;
  return pipeOf(node) === 'mesh' ? `the mesh ${name}` : name;
}

function findUnhooked(tracker: GroupTracker, world: GroupTracker, found: NodeRecord[]): NodeRecord[] {
  for (const record of tracker.nodeSets.polled.members) {
    if (!(record.flags & DRAWN)) continue;
    if (record.nested) findUnhooked(record.nested, world, found);
    else {
      const { isUnhooked, nodes } = record.details!.dependencies!;
      if (isUnhooked || !nodes.every((node) => isHeardBy(node, world))) found.push(record);
    }
  }
  return found;
}

/** Whether a change of a node, such as a mask, reaches a world. One in no tree at all is observed by itself. */
function isHeardBy(node: Container, world: GroupTracker): boolean {
  let tracker = innerRecordOf(node)?.tracker;
  if (!tracker) return !parentGroupOf(node);
  while (tracker && tracker !== world) tracker = tracker.outer?.tracker;
  return !!tracker;
}
