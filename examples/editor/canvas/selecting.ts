import { resolveScenePath, type BuiltScene, type NodePath, type SceneNode } from 'oriel/editor-preview';
import type { FederatedPointerEvent } from 'pixi.js';
import { movedBy } from '../model/edits';
import { childrenOf } from '../model/references';
import type { Session } from '../model/Session';
import { isInFrame, LEAST_FRAME, parentToWorld } from './geometry';
import type { Gesture } from './Gestures';
import { addMarquee } from './marquee';
import { selectionCorners } from './selectionFrame';
import type { Workspace } from './Workspace';

/**
 * Selects and drags the scene's nodes. It listens on the world, so it works alike in every view of it. A click takes
 * a child of the root, or a sibling of what is selected, and a double click goes one level further in.
 */
export function enableSelecting(session: Session, workspace: Workspace): void {
  const { world } = session;
  const { gestures, sceneView } = workspace;
  const marquee = addMarquee(session, sceneView);
  const pathOf = ({ target }: FederatedPointerEvent): NodePath | undefined => session.scene?.pathOf(target);

  /** The selected node in whose frame a press is. A drag there moves the selection, whatever lies over it. */
  function framedPathOf(event: FederatedPointerEvent): NodePath | undefined {
    const [point, least] = [event.getLocalPosition(world), LEAST_FRAME / event.viewport.camera!.zoom];
    const path = session.selection[selectionCorners(session).findIndex((corners) => isInFrame(point, corners, least))];
    return path?.length > 0 && !event.shiftKey ? path : undefined;
  }

  world.eventMode = 'static';
  session.on('build', () => session.scene && makePickable(session.scene, session.file.document.root, []));

  world.on('pointerdown', (event) => {
    const hit = pathOf(event);
    if (!hit || !workspace.isEditing(event)) return;
    const [selected = []] = session.selection;
    const path = hit.slice(0, Math.max(1, Math.min(sharedDepth(hit, selected) + 1, selected.length)));
    if (event.shiftKey) return gestures.begin(event, { ...marquee(true), click: () => session.toggle(path) });
    const framed = framedPathOf(event);
    gestures.begin(event, { ...moveGesture(session, framed ?? path), click: () => session.select([path]) });
    if (!framed && !session.isSelected(path)) session.select([path]);
  });

  // Ahead of the view's camera controls.
  sceneView.viewport.input.on('pointerdown', (event) => {
    if (event.target || !workspace.isEditing(event)) return;
    const framed = framedPathOf(event);
    if (framed) return gestures.begin(event, { ...moveGesture(session, framed), click: () => session.select([]) });
    // A finger has no other way to pan.
    if (event.pointerType === 'touch') return session.select([]);
    const { shiftKey } = event;
    gestures.begin(event, { ...marquee(shiftKey), click: () => shiftKey || session.select([]) });
  });

  world.on('click', (event) => {
    const hit = pathOf(event);
    const { selection, file, project } = session;
    if (event.detail < 2 || event.shiftKey || !hit || selection.length === 0) return;
    if (hit.length > selection[0].length) return session.select([hit.slice(0, selection[0].length + 1)]);
    const node = session.nodeAt(hit);
    if (node?.type === 'instance') session.open(project.scene(resolveScenePath(file.name, node.scene)) ?? file);
  });
}

function moveGesture(session: Session, path: NodePath): Gesture {
  const transform = parentToWorld(session.scene!, path);
  let placementOf = movedBy(0, 0);
  return {
    move(from, to) {
      const [start, end] = [transform.applyInverse(from), transform.applyInverse(to)];
      placementOf = movedBy(Math.round(end.x - start.x), Math.round(end.y - start.y));
      session.preview(placementOf);
    },
    finish: () => session.place(placementOf),
    cancel: () => session.preview(),
  };
}

function makePickable(scene: BuiltScene, node: SceneNode, path: NodePath): void {
  scene.nodeAt(path)!.eventMode = 'static';
  childrenOf(node).forEach((child, index) => makePickable(scene, child, [...path, index]));
}

function sharedDepth(a: NodePath, b: NodePath): number {
  const differs = a.findIndex((index, depth) => index !== b[depth]);
  return differs < 0 ? a.length : differs;
}
