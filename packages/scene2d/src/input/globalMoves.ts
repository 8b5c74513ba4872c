import { EventsTicker, type Container } from 'pixi.js';
import { innerRecordOf } from '../world/links';
import { updateInputSets, hearsEveryMove } from '../world/inputSets';
import { isInert, isInteractive, opensChildren } from './HitTest';
import { placedWorldOf, ViewportStep, type Step } from './eventPath';
import { traverse } from './traverse';

/**
 * The nodes and viewports that hear a move wherever it is, in Pixi's order. Each hears it once, however many views
 * show it: through the first of the `preferred` steps that leads to it, else through the first view.
 */
export function globalListeners(
  tops: readonly ViewportStep[],
  preferred: readonly Step[],
  isEveryNode: boolean,
): Step[] {
  const steps = new Map<object, Step>();
  const placedWorlds = preferred.map(placedWorldOf);
  EventsTicker.pauseUpdate = true;
  traverse(tops, {
    setNames: isEveryNode ? undefined : ['followsPointer'],
    skips: isInert,
    descends: opensChildren,
    needsInput: true,
    viewportStep(viewportStep) {
      const { viewport } = viewportStep;
      if (steps.has(viewport)) return;
      steps.set(
        viewport,
        preferred.find((step) => step instanceof ViewportStep && step.viewport === viewport) ?? viewportStep,
      );
    },
    node(node, placed) {
      if (!isEveryNode && !hearsEveryMove(node)) return forget(node);
      if (!isInteractive(node) || steps.has(node)) return;
      // Pixi then repeats the last move on a timer.
      if (node.eventMode === 'dynamic') EventsTicker.pauseUpdate = false;
      steps.set(node, (placedWorlds.find((each) => each?.world === placed.world) ?? placed).stepAt(node));
    },
  });
  return [...steps.values()];
}

/** Nothing reports that a listener was removed, so a node leaves the set when it is next found there. */
function forget(node: Container): void {
  const record = innerRecordOf(node);
  if (record) updateInputSets(record);
}
