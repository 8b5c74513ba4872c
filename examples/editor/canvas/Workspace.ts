import type { Engine } from 'oriel/core';
import {
  Camera2D,
  CameraControls,
  EmbeddedWindow,
  inputOf,
  showViewport,
  Viewport,
  ViewportContainer,
} from 'oriel/scene2d';
import { Bounds, type FederatedPointerEvent, type PointData, type Rectangle } from 'pixi.js';
import type { Session } from '../model/Session';
import { Gestures } from './Gestures';
import { addGrid } from './grid';
import { Minimap } from './Minimap';
import { enableSelecting } from './selecting';
import { addSelectionFrame, selectionCorners } from './selectionFrame';

const CONTROLS = { drag: ['left', 'middle', 'right'], minZoom: 1 / 32, maxZoom: 32 } as const;
/** On a narrower canvas the close-up would hide the scene, so it starts closed. */
const ROOM_FOR_CLOSE_UP = 480;

/** All that is on the canvas: three views of one world, each with a camera and a render target of its own. */
export class Workspace {
  readonly camera = new Camera2D();
  readonly sceneView: ViewportContainer;
  readonly closeUp: EmbeddedWindow;
  readonly gestures: Gestures;
  /** While set, a drag pans wherever it starts. */
  isPanning = false;
  private readonly root = new Viewport();
  private readonly minimap: Minimap;
  /** The zoom that the close-up was last fitted to. Any other is the user's own, and is kept. */
  private fittedZoom: number | null = null;

  constructor(
    readonly engine: Engine,
    private readonly session: Session,
  ) {
    const { world } = session;
    const { camera, root } = this;
    const viewport = new Viewport({ world, camera });
    this.sceneView = new ViewportContainer({
      engine,
      viewport,
      ...engine.window.size,
      label: 'scene view',
      clearColor: '#131519',
    });
    this.minimap = new Minimap(this.sceneView);
    this.closeUp = new EmbeddedWindow({
      engine,
      world,
      camera: new Camera2D(),
      title: 'Close-up',
      x: 12,
      y: 12,
      width: 200,
      height: 150,
      theme: { focusedTitleBarColor: '#4a3a26', fontFamily: 'system-ui', fontSize: 12 },
    });
    root.world.addChild(this.sceneView, this.minimap);
    showViewport(engine, root);
    if (engine.window.size.width >= ROOM_FOR_CLOSE_UP) this.closeUp.open(root);

    this.gestures = new Gestures(engine, session);
    addGrid(this.sceneView);
    addSelectionFrame(session, this);
    enableSelecting(session, this);
    const controls = [viewport, this.closeUp].map((view) => new CameraControls(view, CONTROLS));
    engine.once('destroy', () => controls.forEach((each) => each.destroy()));
    engine.canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    // Ends what is being typed before the press is handled, and takes the arrow keys back from the outline.
    engine.canvas.parentElement!.addEventListener('pointerdown', () => (document.activeElement as HTMLElement).blur(), {
      capture: true,
    });

    this.layOut();
    engine.on('resize', () => this.layOut());
    const follow = (): void => this.followScene();
    this.closeUp.on('resize', follow).on('open', follow);
    this.closeUp.on('close', () => (this.fittedZoom = null));
    this.gestures.on('end', follow);
    session.on('change', follow).on('build', (isOtherFile) => {
      if (isOtherFile) {
        this.fit();
        this.fittedZoom = null;
      }
      follow();
    });
  }

  private get bounds(): Rectangle {
    return this.session.world.getLocalBounds().rectangle.clone();
  }

  /** Whether a press is meant for the scene's nodes, and not for the camera. */
  isEditing({ button, isPrimary }: FederatedPointerEvent): boolean {
    return button === 0 && isPrimary && !this.isPanning;
  }

  fit(): void {
    const size = this.sceneView.getSize();
    this.camera.fit(this.bounds, { padding: Math.min(size.width, size.height) / 12, size });
  }

  toggleCloseUp(): void {
    if (this.closeUp.isOpen) this.closeUp.close();
    else this.closeUp.open(this.root);
  }

  /** The point of the world that is seen at a point of the page, in whichever view is in front there. */
  pageToWorld(point: PointData): PointData {
    const input = inputOf(this.engine);
    const { x, y } = input.pageToWorld(this.root, point);
    const inFront = [...(this.closeUp.isOpen ? [this.closeUp.container] : []), this.minimap.view];
    return input.pageToWorld(inFront.find((view) => view.getBounds().containsPoint(x, y)) ?? this.sceneView, point);
  }

  private layOut(): void {
    const { width, height } = this.engine.window.size;
    this.sceneView.resize(width, height);
    this.minimap.placeIn(width, height);
  }

  private followScene(): void {
    const { closeUp, session, gestures } = this;
    // A view must not jump away under a pointer that is working in it.
    if (!session.scene || gestures.isActive) return;
    const { bounds } = this;
    this.minimap.show(bounds);
    const area = new Bounds();
    for (const { x, y } of selectionCorners(session).flat()) area.addFrame(x, y, x, y);
    const isWhole = session.selection.length === 0;
    const camera = closeUp.camera!;
    const ownZoom = this.fittedZoom === null || camera.zoom === this.fittedZoom ? null : camera.zoom;
    camera.fit(isWhole ? bounds : area.rectangle, {
      padding: isWhole ? 0 : 14,
      size: closeUp.container.getSize(),
    });
    if (ownZoom === null) this.fittedZoom = camera.zoom;
    else camera.zoom = ownZoom;
  }
}
