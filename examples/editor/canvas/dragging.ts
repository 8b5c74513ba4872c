import type { Engine } from 'oriel/core';
import { resolveScenePath, sceneNodeAt, type BuiltScene, type NodePath, type SceneNode } from 'oriel/editor-preview';
import { inputOf } from 'oriel/scene2d';
import type { Container, FederatedPointerEvent, Point } from 'pixi.js';
import { attempt } from '../dom';
import { childrenOf, type Session } from '../model/Session';

/** A press that moves less than this many pixels is a click. */
const DRAG_THRESHOLD = 3;

interface Drag {
  node: Container;
  path: NodePath;
  pointerId: number;
  /** Where the node was, and where it was grabbed, in its parent's space. */
  home: Point;
  grip: Point;
  client: Point;
  hasMoved: boolean;
}

/**
 * Selects and drags the scene's nodes. It listens on the world, so it works alike in every view of it. A click takes
 * a child of the root, or a sibling of what is selected, and a double click goes one level further in.
 */
export function enableDragging(engine: Engine, session: Session, isPanning: () => boolean): void {
  const { world } = session;
  let drag: Drag | null = null;
  const pathOf = ({ target }: FederatedPointerEvent): NodePath | undefined => session.scene?.pathOf(target);

  world.eventMode = 'static';
  session.on('build', () => {
    drag = null;
    if (session.scene) makePickable(session.scene, session.file.document.root, []);
  });

  world.on('pointerdown', (event) => {
    const hit = pathOf(event);
    if (!hit || event.button !== 0 || !event.isPrimary || isPanning()) return;
    // Keeps the view's camera controls from panning.
    event.stopPropagation();
    const selection = session.selection ?? [];
    const path = hit.slice(0, Math.max(1, Math.min(sharedDepth(hit, selection) + 1, selection.length)));
    const node = session.scene!.nodeAt(path)!;
    const { pointerId, client } = event;
    const grip = event.getLocalPosition(node.parent!);
    drag = { node, path, pointerId, grip, home: node.position.clone(), client: client.clone(), hasMoved: false };
    session.select(path);
  });

  world.on('globalpointermove', (event) => {
    if (drag?.pointerId !== event.pointerId) return;
    const { node, home, grip, client } = drag;
    drag.hasMoved ||= Math.hypot(event.client.x - client.x, event.client.y - client.y) >= DRAG_THRESHOLD;
    if (!drag.hasMoved) return;
    const { x, y } = event.getLocalPosition(node.parent!);
    node.position.set(Math.round(home.x + x - grip.x), Math.round(home.y + y - grip.y));
  });

  const drop = ({ pointerId }: FederatedPointerEvent): void => {
    if (drag?.pointerId !== pointerId) return;
    const { node, path, hasMoved } = drag;
    drag = null;
    if (hasMoved && session.scene) void attempt(() => session.move(path, node.x, node.y));
  };
  world.on('pointerupoutside', drop);
  inputOf(engine).on('pointerupcapture', drop);

  world.on('click', (event) => {
    const hit = pathOf(event);
    const { selection, file, project } = session;
    if (event.detail < 2 || !hit || !selection) return;
    if (hit.length > selection.length) return session.select(hit.slice(0, selection.length + 1));
    const node = sceneNodeAt(file.document, hit);
    if (node?.type === 'instance') session.open(project.scenes.get(resolveScenePath(file.name, node.scene))!);
  });
}

function makePickable(scene: BuiltScene, node: SceneNode, path: NodePath): void {
  scene.nodeAt(path)!.eventMode = 'static';
  childrenOf(node).forEach((child, index) => makePickable(scene, child, [...path, index]));
}

function sharedDepth(a: NodePath, b: NodePath): number {
  const differs = a.findIndex((index, depth) => index !== b[depth]);
  return differs < 0 ? a.length : differs;
}
