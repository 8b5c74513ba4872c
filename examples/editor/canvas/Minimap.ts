import { Camera2D, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Graphics, type FederatedPointerEvent, type Rectangle } from 'pixi.js';
import { ACCENT, addSketch } from './sketch';

const SIZE = { width: 184, height: 120 };
const MARGIN = 12;

/** All of the world that the scene view shows part of. Pressing or dragging on it moves the scene view there. */
export class Minimap extends Container {
  private readonly camera = new Camera2D();

  constructor(sceneView: ViewportContainer, sceneCamera: Camera2D) {
    super({ label: 'minimap frame' });
    const { engine } = sceneView;
    const viewport = new Viewport({ world: sceneView.viewport.world, camera: this.camera });
    this.addChild(
      new Graphics().rect(-1, -1, SIZE.width + 2, SIZE.height + 2).fill('#4a5060'),
      new ViewportContainer({ engine, viewport, ...SIZE, label: 'minimap', clearColor: '#1e2128' }),
    );

    addSketch(engine, viewport, {
      label: 'visible area',
      order: 1,
      measure: () => {
        const { left, top, right, bottom } = sceneCamera.getVisibleArea(sceneView.getSize());
        const from = this.camera.toView({ x: left, y: top }, SIZE);
        const to = this.camera.toView({ x: right, y: bottom }, SIZE);
        return [from.x, from.y, to.x - from.x, to.y - from.y].map(Math.round);
      },
      draw: (graphics, [x, y, width, height]) =>
        graphics.rect(x, y, width, height).stroke({ color: ACCENT, width: 1, alignment: 1 }),
    });

    let isSteering = false;
    const steer = ({ global }: FederatedPointerEvent): void => {
      if (isSteering) sceneCamera.position = global;
    };
    viewport.input.on('pointerdowncapture', (event) => {
      // The world's nodes can't be picked here.
      event.stopPropagation();
      isSteering = true;
      steer(event);
    });
    viewport.input.on('globalpointermove', (event) => {
      isSteering &&= event.buttons > 0;
      steer(event);
    });
    viewport.input.cursor = 'pointer';
  }

  show(area: Rectangle): void {
    this.camera.fit(area, { padding: 14, size: SIZE });
  }

  placeIn(width: number, height: number): void {
    this.position.set(width - SIZE.width - MARGIN, height - SIZE.height - MARGIN);
  }
}
