import { Camera2D, CanvasLayer, EmbeddedWindow, Viewport } from 'oriel/scene2d';
import { Matrix, Rectangle } from 'pixi.js';

/** `camera` is the canvas transform, and `lens` the settings of a `Camera2D` that takes its place. */
export const createViewModel = (world) => ({
  world,
  camera: [1, 0, 0, 1, 0, 0],
  lens: null,
  cullMask: -1,
  layers: [],
  /** Each is a view too, with the settings of its frame. */
  windows: [],
});

export const lensOptions = ({ limited, ...lens }) => ({
  ...lens,
  limits: limited ? new Rectangle(-9, -9, 90, 70) : null,
});

export const createLayer = ({ order, parallax, shift }, world) =>
  new CanvasLayer({ world, order, parallax, transform: new Matrix().translate(shift, shift / 2) });

/** Makes the live viewport for a view, with its layers and its windows. */
export function createViewport(scene, view, Kind = Viewport) {
  const options = {
    world: scene.worldOf(view),
    canvasTransform: new Matrix(...view.camera),
    camera: view.lens && new Camera2D(lensOptions(view.lens)),
    cullMask: view.cullMask,
  };
  const { engine } = scene;
  const viewport = view.frame
    ? scene.own(new EmbeddedWindow({ ...options, ...view.frame, engine }))
    : new Kind(options);
  scene.viewports.set(view, viewport);
  for (const layer of view.layers)
    scene.canvasLayers.set(layer, viewport.addLayer(createLayer(layer, scene.worldOf(layer))));
  for (const hosted of view.windows) if (scene.viewports.get(hosted).isOpen) scene.viewports.get(hosted).open(viewport);
  return viewport;
}
