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
import { Bounds, type PointData, type Rectangle } from 'pixi.js';
import type { Session } from '../model/Session';
import { enableDragging } from './dragging';
import { addGrid } from './grid';
import { Minimap } from './Minimap';
import { addSelectionFrame, SelectionShape } from './selectionFrame';

const CONTROLS = { drag: ['left', 'middle', 'right'], minZoom: 1 / 32, maxZoom: 32 } as const;

/** All that is on the canvas: three views of one world, each with a camera and a render target of its own. */
export class Workspace {
  readonly camera = new Camera2D();
  readonly closeUp: EmbeddedWindow;
  /** While set, a drag pans even if it starts on a node. */
  isPanning = false;
  private readonly root = new Viewport();
  private readonly sceneView: ViewportContainer;
  private readonly minimap: Minimap;
  private readonly selection: SelectionShape;

  constructor(
    private readonly engine: Engine,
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
    this.minimap = new Minimap(this.sceneView, camera);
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
    this.closeUp.open(root);

    this.selection = new SelectionShape(session);
    addGrid(this.sceneView, camera);
    addSelectionFrame(this.sceneView, camera, this.selection);
    enableDragging(engine, session, () => this.isPanning);
    viewport.input.on('pointerdown', ({ target, button }) => {
      if (!target && button === 0 && !this.isPanning) session.select(null);
    });
    const controls = [viewport, this.closeUp].map((view) => new CameraControls(view, CONTROLS));
    engine.once('destroy', () => controls.forEach((each) => each.destroy()));
    engine.canvas.addEventListener('contextmenu', (event) => event.preventDefault());

    this.layOut();
    engine.on('resize', () => this.layOut());
    session
      .on('change', () => this.followScene())
      .on('build', (isOtherFile) => {
        if (isOtherFile) this.fit();
        this.followScene(true);
      });
  }

  get bounds(): Rectangle {
    return this.session.world.getLocalBounds().rectangle;
  }

  fit(): void {
    const size = this.sceneView.getSize();
    this.camera.fit(this.bounds, { padding: Math.min(size.width, size.height) / 12, size });
  }

  toggleCloseUp(): void {
    if (this.closeUp.isOpen) this.closeUp.close();
    else this.closeUp.open(this.root);
  }

  pageToWorld(point: PointData): PointData {
    return inputOf(this.engine).pageToWorld(this.sceneView, point);
  }

  private layOut(): void {
    const { width, height } = this.engine.window.size;
    this.sceneView.resize(width, height);
    this.minimap.placeIn(width, height);
  }

  private followScene(isRebuilt = false): void {
    const { closeUp, selection, session, bounds } = this;
    if (!session.scene) return;
    this.minimap.show(bounds);
    // It must not jump away under a pointer that is working in it.
    if (this.isPressingCloseUp && !isRebuilt) return;
    const area = new Bounds();
    for (const { x, y } of selection.corners()) area.addFrame(x, y, x, y);
    const size = { width: closeUp.width, height: closeUp.height };
    closeUp.camera!.fit(selection.node ? area.rectangle : bounds, { padding: selection.node ? 14 : 0, size });
  }

  private get isPressingCloseUp(): boolean {
    return this.closeUp.hasFocus && this.engine.canvas.matches(':hover');
  }
}
