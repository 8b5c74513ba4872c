import { EventsTicker, type Container } from 'pixi.js';
import { innerRecordOf } from '../world/links';
import { enrol, hearsEveryMove } from '../world/inputSets';
import { isInert, isInteractive, opensChildren } from './HitTest';
import { planeOf, Portal, type Step } from './eventPath';
import { survey } from './traverse';

/**
 * The nodes and viewports that hear a move wherever it is, in Pixi's order. Each hears it once, however many views
 * show it: through the first of the `preferred` steps that leads to it, else through the first view.
 */
export function globalListeners(start: Portal, preferred: readonly Step[], isEveryNode: boolean): Step[] {
  const steps = new Map<object, Step>();
  const planes = preferred.map(planeOf);
  EventsTicker.pauseUpdate = true;
  survey(start, {
    duty: isEveryNode ? undefined : 'followsPointer',
    skips: isInert,
    descends: opensChildren,
    needsInput: true,
    portal(portal) {
      const { viewport } = portal;
      if (steps.has(viewport)) return;
      steps.set(viewport, preferred.find((step) => step instanceof Portal && step.viewport === viewport) ?? portal);
    },
    node(node, plane) {
      if (!isEveryNode && !hearsEveryMove(node)) return forget(node);
      if (!isInteractive(node) || steps.has(node)) return;
      // Pixi then repeats the last move on a timer.
      if (node.eventMode === 'dynamic') EventsTicker.pauseUpdate = false;
      steps.set(node, (planes.find((each) => each?.world === plane.world) ?? plane).stopAt(node));
    },
  });
  return [...steps.values()];
}

/** Nothing reports that a listener was removed, so a node leaves the roster when it is next found there. */
function forget(node: Container): void {
  const record = innerRecordOf(node);
  if (record) enrol(record);
}
