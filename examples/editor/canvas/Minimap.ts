import { Camera2D, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Rectangle, Sprite, Texture, type FederatedPointerEvent, type Point } from 'pixi.js';
import { ACCENT, addSketch } from './sketch';

const MAX_WIDTH = 184;
const ASPECT = 1.53;
const MARGIN = 12;

/** All of the world that the scene view shows part of. Pressing or dragging on it moves the scene view there. */
export class Minimap extends Container {
  readonly view: ViewportContainer;
  private readonly camera = new Camera2D();
  private readonly border = new Sprite({ texture: Texture.WHITE, tint: '#4a5060', x: -1, y: -1 });
  private readonly redraw: () => void;
  private area = new Rectangle();

  constructor(sceneView: ViewportContainer) {
    super({ label: 'minimap frame' });
    const { engine } = sceneView;
    const sceneCamera = sceneView.viewport.camera!;
    const viewport = new Viewport({ world: sceneView.viewport.world, camera: this.camera });
    this.view = new ViewportContainer({
      engine,
      viewport,
      width: 1,
      height: 1,
      label: 'minimap',
      clearColor: '#1e2128',
    });
    this.addChild(this.border, this.view);

    this.redraw = addSketch(sceneView, {
      label: 'visible area',
      order: 1,
      viewport,
      measure: () => {
        const { left, top, right, bottom } = sceneCamera.getVisibleArea(sceneView.getSize());
        const from = this.camera.toView({ x: left, y: top }, this.view.getSize());
        const to = this.camera.toView({ x: right, y: bottom }, this.view.getSize());
        return [from.x, from.y, to.x - from.x, to.y - from.y].map(Math.round);
      },
      draw: (graphics, [x, y, width, height]) =>
        graphics.rect(x, y, width, height).stroke({ color: ACCENT, width: 1, alignment: 1 }),
    });

    let steering: { pointerId: number; start: Point } | null = null;
    const steer = ({ pointerId, global }: FederatedPointerEvent): void => {
      if (pointerId === steering?.pointerId) sceneCamera.position = global;
    };
    viewport.input.on('pointerdowncapture', (event) => {
      // The world's nodes can't be picked here.
      event.stopPropagation();
      if (event.isPrimary) steering = { pointerId: event.pointerId, start: sceneCamera.position.clone() };
      steer(event);
    });
    viewport.input.on('clickcapture', (event) => event.stopPropagation());
    viewport.input.on('globalpointermove', (event) => {
      if (event.buttons === 0) steering = null;
      steer(event);
    });
    viewport.input.on('pointercancelcapture', ({ pointerId }) => {
      if (pointerId !== steering?.pointerId) return;
      sceneCamera.position = steering.start;
      steering = null;
    });
    viewport.input.cursor = 'pointer';
  }

  show(area: Rectangle): void {
    const size = this.view.getSize();
    this.area = area;
    this.camera.fit(area, { padding: size.width / 13, size });
    this.redraw();
  }

  placeIn(outerWidth: number, outerHeight: number): void {
    const width = Math.min(Math.ceil(outerWidth / 4), MAX_WIDTH);
    const height = Math.ceil(width / ASPECT);
    this.view.resize(width, height);
    this.border.setSize(width + 2, height + 2);
    this.position.set(outerWidth - width - MARGIN, outerHeight - height - MARGIN);
    this.show(this.area);
  }
}
