import { Cache } from 'pixi.js';
import { addNode, pickChild, removeNode, setProp } from './edits';
import { keepMoving } from './motion';
import { neighboursOf } from './Neighbours';
import { ODD_KINDS, ODD_PROPS } from './oddKinds';
import { propsOf } from './Stage';
import { repaintAndUnload, setClampMargin } from './textures';

const pickPlaced = (scene, random) =>
  random.pick(scene.allModels().filter((model) => model.parent && 'scale' in propsOf(model)));

const addOddNode = (scene, random) =>
  addNode(scene, random, random.pick([...Object.keys(ODD_KINDS), 'blank', 'bitmapText', 'tiling']));

function setOddProp(scene, random) {
  const model = pickPlaced(scene, random);
  return model && setProp(scene, model, random.pick(Object.keys(ODD_PROPS)), random);
}

function giveEffects(scene, random) {
  const placed = scene.allModels().filter((model) => model.parent && 'scale' in propsOf(model));
  const model =
    (random.chance() && random.pick(placed.filter(({ children }) => children.length > 0))) || random.pick(placed);
  return model && setProp(scene, model, 'effects', random);
}

function flattenOrBanish(scene, random) {
  const model = pickPlaced(scene, random);
  const [name, value] = random.pick([
    ['scale', [0, 1]],
    ['scale', [0, 0]],
    ['position', [-200, 20]],
  ]);
  return model && setProp(scene, model, name, random, value);
}

/** Soft edges reach furthest from a shape where its corners are sharpest. */
function distort(scene, random) {
  const shapes = scene.allModels().filter(({ kind }) => kind === 'graphics' || kind === 'canvasItem');
  const model = (random.chance() && random.pick(shapes)) || pickPlaced(scene, random);
  const [name, value] = random.pick([
    ['skew', 1.4],
    ['skew', -1.5],
    ['skew', 1],
    ['scale', [0.1, 2]],
    ['scale', [2, 0.1]],
  ]);
  return model && name in propsOf(model) ? setProp(scene, model, name, random, value) : undefined;
}

function distortView(scene, random) {
  const [view] = random.pick(scene.surfaces());
  const [a, b, c, d] = random.pick([
    [1, 0, 0.98, 0.17],
    [0.1, 0, 0, 2],
    [1.4, 1.4, -0.07, 0.07],
  ]);
  scene.viewports
    .get(view)
    .canvasTransform.set(...(view.camera = [a, b, c, d, random.number(0, 20), random.number(0, 20)]));
  return `camera on world ${view.world} = ${view.camera}`;
}

function clipToBox(scene, random) {
  const masked = scene.allModels().filter((model) => model.parent && 'mask' in propsOf(model));
  const model =
    (random.chance() && random.pick(masked.filter(({ children }) => children.length > 0))) || random.pick(masked);
  const shape = { size: random.pick([9, 20]), radius: random.pick([0, 0, 4]), rotation: random.pick([0, 0, 0.4]) };
  return model && setProp(scene, model, 'mask', random, { kind: 'stencil', x: random.pick([0, 3.5]), ...shape });
}

/** They take as long as a hundred edits do, so they mostly pass. */
const useOtherRenderers = async ({ engine }, random) =>
  random.chance(0.25) ? (await neighboursOf(engine)).check(random) : undefined;

/** Each kind is as likely as any other, however few there are of it. */
function removeSomeKind(scene, random) {
  const models = scene.allModels().filter(({ parent }) => parent);
  const kind = random.pick([...new Set(models.map((model) => model.kind))]);
  return removeNode(scene, random, random.pick(models.filter((model) => model.kind === kind)));
}

/** Gives a child a `zIndex` that its parent is told to ignore, or lets a parent that was told so sort again. */
function switchSorting(scene, random) {
  const waiting = scene.allModels().find((model) => model.putsOffSorting && !scene.nodes.get(model).sortableChildren);
  if (waiting) return `${waiting.kind}.sortableChildren = ${(scene.nodes.get(waiting).sortableChildren = true)}`;
  const model = pickChild(scene, random);
  if (!model) return;
  scene.adoptSortedOrder();
  const node = scene.nodes.get(model);
  node.zIndex = random.int(-2, 2);
  node.parent.sortableChildren = false;
  model.parent.putsOffSorting = true;
  return `${model.kind}.zIndex = ${node.zIndex}, unsorted`;
}

function unloadTexture(scene, random) {
  const name = random.pick(['bytes', 'framed', 'canvas', 'tile']);
  const seed = (scene.model.textures[name].seed = random.int(0, 99));
  repaintAndUnload(scene.texture(name), seed);
  return `texture ${name}.seed = ${seed}, by unload()`;
}

function editClampMargin(scene, random) {
  const margin = (scene.model.textures.framedTile.clampMargin = random.pick([0, 1, 3]));
  setClampMargin(scene.texture('framedTile'), margin);
  return `clampMargin = ${margin}`;
}

/** The twin shares the font, so there is nothing to model. */
function editBitmapFont(scene, random) {
  const font = Cache.get(`${scene.bitmapFont()}-bitmap`);
  const { source } = font.pages[0].texture;
  const color = `#${random.color().toString(16)}`;
  scene.hasEditedFont = true;
  const edits = {
    scaleMode: () => (source.scaleMode = random.pick(['nearest', 'linear'])),
    update() {
      Object.assign(source.resource.getContext('2d'), { fillStyle: color }).fillRect(0, random.int(4, 16), 200, 3);
      source.update();
    },
    reinstall() {
      font.destroy();
      scene.bitmapFont(color);
    },
  };
  const name = random.pick(Object.keys(edits));
  edits[name]();
  return `bitmap font: ${name}`;
}

/**
 * Corner cases, and edits that Pixi flags nothing for. A negative step picks one. They are apart from `EDITS` so that
 * adding one leaves the meaning of the pinned scripts alone.
 */
export const ODD_EDITS = [
  addOddNode,
  addOddNode,
  addOddNode,
  setOddProp,
  setOddProp,
  flattenOrBanish,
  removeSomeKind,
  removeSomeKind,
  switchSorting,
  switchSorting,
  unloadTexture,
  editClampMargin,
  editBitmapFont,
  keepMoving,
  keepMoving,
  distort,
  distort,
  distortView,
  useOtherRenderers,
  clipToBox,
  clipToBox,
  giveEffects,
  giveEffects,
];

/** The script with an odd edit after about one step in four. */
export function withOddEdits({ nodes, frames }, random) {
  const follow = (step) => (random.chance(0.25) ? [step, -random.int(1, 2 ** 30)] : [step]);
  return { nodes, frames: frames.map((steps) => steps.flatMap(follow)) };
}
