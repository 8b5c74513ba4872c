import { Camera2D, setVisibilityLayers, showViewport } from 'oriel/scene2d';
import { Matrix } from 'pixi.js';
import { WORLD_COUNT } from './LiveScene';
import { createLayer, createViewModel, lensOptions } from './views';

/** Keeps a long run of edits from making each frame dear. */
const MAX_WINDOWS = 2;
const pickView = (scene, random) => random.pick(scene.surfaces())[0];
/** No earlier than the view's own, so there are no loops. */
const pickWorld = (view, random) => random.int(Math.max(view.world, 1), WORLD_COUNT - 1);

function editCamera(scene, random) {
  const view = pickView(scene, random);
  const viewport = scene.viewports.get(view);
  const position = { x: random.number(10, 45), y: random.number(10, 40) };
  const lens = {
    position,
    zoom: random.pick([1, 0.7, 2.5]),
    rotation: random.pick([0, 0, 0.4]),
    limited: random.chance(),
  };
  view.lens = random.chance(0.8) ? lens : null;
  viewport.camera = view.lens && Object.assign(viewport.camera ?? new Camera2D(), lensOptions(lens));
  return `Camera2D on world ${view.world} = ${JSON.stringify(view.lens)}`;
}

function editCanvasLayer(scene, random) {
  const view = pickView(scene, random);
  const viewport = scene.viewports.get(view);
  const settings = { order: random.int(-2, 2), parallax: random.pick([0, 0, 0.5, 1]), shift: random.number(-9, 20) };
  let layer = random.pick(view.layers);
  if (!layer || (view.layers.length < 2 && random.chance(0.3))) {
    view.layers.push((layer = { ...settings, world: pickWorld(view, random) }));
    scene.canvasLayers.set(layer, viewport.addLayer(createLayer(layer, scene.worldOf(layer))));
  } else if (random.chance(0.3)) {
    view.layers.splice(view.layers.indexOf(layer), 1);
    viewport.removeLayer(scene.canvasLayers.get(layer));
  } else {
    const { order, parallax, shift } = Object.assign(layer, settings);
    Object.assign(scene.canvasLayers.get(layer), { order, parallax }).transform.copyFrom(
      new Matrix().translate(shift, shift / 2),
    );
  }
  return `layers of the view of world ${view.world} = ${JSON.stringify(view.layers)}`;
}

function setCullMask(scene, random) {
  const view = pickView(scene, random);
  scene.viewports.get(view).cullMask = view.cullMask = random.pick([-1, 0b011, 0b101, 0b001, 0b110]);
  return `cull mask on world ${view.world} = ${view.cullMask}`;
}

function setVisibility(scene, random) {
  const model = random.pick(scene.allModels());
  setVisibilityLayers(scene.nodes.get(model), (model.visibility = random.pick([0, 0b010, 0b100, 0b011])));
  return `visibility layers of a ${model.kind} = ${model.visibility}`;
}

const WINDOW_EDITS = {
  move: (window, random) => window.moveTo(random.number(-10, 50), random.number(-10, 40)),
  resize: (window, random) => window.resize(random.number(14, 44), random.number(10, 30)),
  toggle: (window, _, host) => (window.isOpen ? window.close() : window.open(host)),
  focus: (window) => window.focus(),
  retitle: (window, random) => (window.title = random.pick(['', 'Ag', 'A longer title'])),
  restyle: (window, random) =>
    (window.theme = {
      ...window.theme,
      borderWidth: random.int(0, 2),
      backgroundColor: random.pick(['#203040', '#ff000080']),
    }),
};

function editWindow(scene, random) {
  const views = scene.surfaces().map(([view]) => view);
  const windows = views.flatMap((view) => view.windows.map((each) => [view, each]));
  const [host, hosted] = random.pick(windows) ?? [];
  if (hosted && (random.chance(0.75) || windows.length >= MAX_WINDOWS)) {
    const name = random.pick(Object.keys(WINDOW_EDITS));
    const window = scene.viewports.get(hosted);
    WINDOW_EDITS[name](window, random, scene.viewports.get(host));
    return `${name} a window on world ${host.world}: ${[window.x, window.y, window.width, window.height]}`;
  }
  const view = random.pick([scene.model.window, random.pick(views)]);
  const place = { x: random.number(0, 40), y: random.number(0, 30), width: 36, height: 24, minWidth: 0, minHeight: 0 };
  const frame = { ...place, title: 'Ag', modal: random.chance(0.2), popup: random.chance(0.2) };
  const added = {
    ...createViewModel(pickWorld(view, random)),
    frame: { ...frame, theme: { titleBarHeight: 9, fontSize: 7 } },
  };
  view.windows.push(added);
  scene.viewportFor(added).open(scene.viewports.get(view));
  return `open a window of world ${added.world} on world ${view.world}: ${JSON.stringify(frame)}`;
}

function setStretch({ engine, model, viewports }, random) {
  model.stretch = random.chance(0.8)
    ? {
        mode: random.pick(['disabled', 'canvas-items', 'viewport']),
        aspect: random.pick(['ignore', 'keep', 'keep-width', 'keep-height', 'expand']),
        base: { width: random.pick([48, 70, 110]), height: random.pick([40, 64]) },
        factor: random.pick([1, 1, 1.5]),
        integer: random.chance(0.3),
      }
    : undefined;
  showViewport(engine, viewports.get(model.window), { stretch: model.stretch });
  return `stretch = ${JSON.stringify(model.stretch)}`;
}

/** Edits of how the worlds are seen, as opposed to what is in them. */
export const VIEW_EDITS = [editCamera, editCanvasLayer, setCullMask, setVisibility, editWindow, editWindow, setStretch];
