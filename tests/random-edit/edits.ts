import { Matrix, RenderTexture } from 'pixi.js';
import { KINDS } from './kinds';
import { createNodeModel, WORLD_COUNT } from './LiveScene';
import { propOf, propsOf } from './Stage';
import { TEXTURE_PROPS } from './textures';
import { VIEW_EDITS } from './viewEdits';
import { createViewModel } from './views';

/** Keeps a long run of edits from making each frame dear. */
const MAX_NODES = 30;
const rootOf = (model) => (model.parent ? rootOf(model.parent) : model);
const worldOf = (scene, model) => scene.model.worlds.indexOf(rootOf(model));
export const pickChild = (scene, random) => random.pick(scene.allModels().filter(({ parent }) => parent));
const holders = (scene) => scene.allModels().filter(({ kind }) => KINDS[kind].holds);

export function setProp(scene, model, name, random, value?) {
  const prop = propOf(model, name);
  const old = model.props[name];
  model.props[name] = value ?? prop.pick(random, old);
  prop.apply(scene.nodes.get(model), model.props[name], scene, old);
  return `${model.kind}.${name} = ${JSON.stringify(model.props[name])}`;
}

function insert(scene, model, parent, random) {
  const index = random.chance() ? parent.children.length : random.int(0, parent.children.length);
  const [node, parentNode, next] = [model, parent, parent.children[index]].map((each) => scene.nodes.get(each));
  model.parent = parent;
  parent.children.splice(index, 0, model);
  if (!next) return parentNode.addChild(node);
  const siblings = parentNode.children.filter((sibling) => sibling !== node);
  parentNode.addChildAt(node, siblings.indexOf(next));
}

function leaveLayers(scene, models) {
  for (const [layer, members] of scene.model.layers) {
    const leaving = members.filter((member) => models.includes(member) || models.includes(layer));
    scene.nodes.get(layer).detach(...leaving.map((member) => scene.nodes.get(member)));
    scene.model.layers.set(
      layer,
      members.filter((member) => !leaving.includes(member)),
    );
  }
}

function takeOut(model) {
  model.parent.children.splice(model.parent.children.indexOf(model), 1);
}

export function addNode(
  scene,
  random,
  kind = random.pick([...Object.keys(KINDS).filter((name) => !KINDS[name].isOdd), 'sprite', 'group', 'group']),
  parent = random.pick(holders(scene)),
) {
  const world = worldOf(scene, parent);
  if ((kind === 'container' || kind === 'monitor') && world === WORLD_COUNT - 1) kind = 'sprite';
  const model = createNodeModel(kind, parent);
  if (kind === 'container') model.view = createViewModel(random.int(world + 1, WORLD_COUNT - 1));
  scene.build(model);
  const names = Object.keys(propsOf(model));
  // Near the origin for a child, or the offsets would add up and carry it out of view.
  if (names.includes('position')) {
    const reach = parent.parent ? 14 : world === 0 ? 70 : 36;
    scene.nodes.get(model).position.set(...(model.props.position = [random.number(0, reach), random.number(0, reach)]));
  }
  const own = names.filter((name) => !(name in KINDS.monitor.props) && random.chance(0.7));
  const common = [random.pick(names), random.pick([...names, 'mask', 'filter', 'mask', 'filter'])].filter((name) =>
    names.includes(name),
  );
  for (const name of [...own, ...common]) if (name !== 'position') setProp(scene, model, name, random);
  insert(scene, model, parent, random);
  return `add ${kind} ${JSON.stringify(model.props)} to a ${parent.kind} in world ${world}`;
}

function editNode(scene, random) {
  const model = random.pick(scene.allModels());
  const name = random.pick(Object.keys(propsOf(model)));
  return name && setProp(scene, model, name, random);
}

/** Edits again what was edited before, so that filters and masks are changed in place as well as put on. */
function reeditNode(scene, random) {
  const [model, name] =
    random.pick(scene.allModels().flatMap((each) => Object.keys(each.props).map((key) => [each, key]))) ?? [];
  return model && setProp(scene, model, name, random);
}

function addEffect(scene, random) {
  const model = random.pick(scene.allModels().filter((each) => each.parent && 'mask' in propsOf(each)));
  return model && setProp(scene, model, random.pick(['mask', 'filter']), random);
}

export function removeNode(scene, random, model = pickChild(scene, random), isDestroyed = random.chance()) {
  if (!model) return;
  const gone = scene.allModels([model]);
  const node = scene.nodes.get(model);
  leaveLayers(scene, gone);
  takeOut(model);
  if (isDestroyed) node.destroy({ children: true });
  else node.removeFromParent();
  for (const each of gone) scene.model.layers.delete(each);
  return `remove a ${model.kind}`;
}

/** Reorders a node, or gives it another parent, perhaps in another world. */
function moveNode(scene, random) {
  const model = pickChild(scene, random);
  if (!model) return;
  const moving = scene.allModels([model]);
  const showsWorlds = moving.some(({ kind }) => kind === 'container' || kind === 'monitor');
  const allowed = holders(scene).filter(
    (each) => !moving.includes(each) && (!showsWorlds || rootOf(each) === rootOf(model)),
  );
  const parent = random.chance() ? model.parent : random.pick(allowed);
  if (parent !== model.parent) leaveLayers(scene, rootOf(parent) === rootOf(model) ? [model] : moving);
  takeOut(model);
  insert(scene, model, parent, random);
  return `move a ${model.kind} to a ${parent.kind}`;
}

function swapNodes(scene, random) {
  const first = pickChild(scene, random);
  if (!first) return;
  const { children } = first.parent;
  const second = random.pick(children);
  const [a, b] = [children.indexOf(first), children.indexOf(second)];
  [children[a], children[b]] = [second, first];
  scene.nodes.get(first.parent).swapChildren(scene.nodes.get(first), scene.nodes.get(second));
  return `swap a ${first.kind} and a ${second.kind}`;
}

function setZIndex(scene, random) {
  const model = pickChild(scene, random);
  return model && `${model.kind}.zIndex = ${(scene.nodes.get(model).zIndex = random.int(-2, 2))}`;
}

function editLayer(scene, random) {
  const layer = random.pick(scene.allModels().filter(({ kind }) => kind === 'layer'));
  if (!layer) return addNode(scene, random, 'layer');
  if (random.chance(0.15)) {
    scene.nodes.get(layer).detachAll();
    scene.model.layers.delete(layer);
    return 'empty a layer';
  }
  const member = random.pick(scene.allModels([rootOf(layer)]).filter(({ parent, kind }) => parent && kind !== 'layer'));
  if (!member) return;
  leaveLayers(scene, [member]);
  if (random.chance(0.2)) return `detach a ${member.kind}`;
  scene.model.layers.set(layer, [...(scene.model.layers.get(layer) ?? []), member]);
  scene.nodes.get(layer).attach(scene.nodes.get(member));
  return `attach a ${member.kind}`;
}

function editTexture(scene, random) {
  const name = random.pick(Object.keys(scene.model.textures));
  const prop = random.pick(Object.keys(TEXTURE_PROPS));
  const value = (scene.model.textures[name][prop] = TEXTURE_PROPS[prop].pick(random));
  TEXTURE_PROPS[prop].apply(scene.texture(name), value, name, scene.engine.renderer);
  return `texture ${name}.${prop} = ${value}`;
}

function moveCamera(scene, random) {
  const [view] = random.pick(scene.surfaces());
  const zoom = random.pick([1, 1, 0.7, 1.6]);
  const { a, b, c, d, tx, ty } = new Matrix()
    .scale(zoom, zoom)
    .rotate(random.pick([0, 0, 0.4]))
    .translate(random.number(-14, 14), random.number(-14, 14));
  scene.viewports.get(view).canvasTransform.set(...(view.camera = [a, b, c, d, tx, ty]));
  return `camera on world ${view.world} = ${view.camera}`;
}

function switchWorld(scene, random) {
  const model = random.pick(scene.allModels().filter(({ kind }) => kind === 'container'));
  if (!model) return;
  const { view } = model;
  view.world = random.int(worldOf(scene, model) + 1, WORLD_COUNT - 1);
  if (random.chance()) scene.nodes.get(model).viewport = scene.viewportFor(view);
  else scene.viewports.get(view).world = scene.nodes.get(scene.model.worlds[view.world]);
  return `show world ${view.world} in a container`;
}

function switchMode({ monitor }, random) {
  return `monitor.updateMode = ${(monitor.updateMode = random.pick(['when-visible', 'always', 'once', 'disabled']))}`;
}

function resizeWindow(scene, random) {
  const { engine } = scene;
  engine.resize(random.pick([96, 80]), 80, random.pick([1, 1, 1.5, 2]));
  // A cached group keeps the resolution that it was frozen at.
  for (const model of scene.allModels()) if (model.kind === 'cached') scene.nodes.get(model).updateCacheTexture();
  return `window = ${engine.window.size.width} at ${engine.window.scale}`;
}

function isInLayerLoop(node, passed = []) {
  return !!node && (passed.includes(node) || isInLayerLoop(node.parentRenderLayer ?? node.parent, [...passed, node]));
}

/** Any render of a tree empties Pixi's own lists of changes, and takes over its nodes' batch data. */
function renderByHand(scene, random) {
  const world = random.int(0, WORLD_COUNT - 1);
  const { renderer } = scene.engine;
  const container = scene.nodes.get(scene.model.worlds[world]);
  const target = RenderTexture.create({ width: 32, height: 32 });
  // Plain Pixi would draw them with the pages of a font that is gone.
  for (const node of scene.hasEditedFont ? scene.nodes.values() : []) {
    if (node.renderPipeId === 'bitmapText' && !node.destroyed) node.unload();
  }
  try {
    renderer.render({ container, target, transform: new Matrix().translate(3, 5) });
  } catch (error) {
    // Plain Pixi's own faults, after which Oriel must carry on: on WebGPU when it fills a cache inside a mask and a
    // filter, and when a node moves that it has never drawn, since it is left out of the build, or its layer is drawn
    // only within itself.
    const hasUndrawn = scene
      .allModels()
      .some((model) => model.props.includeInBuild === false || isInLayerLoop(scene.nodes.get(model)));
    if (!error.message.includes('setStencilReference') && !(hasUndrawn && error.message.includes('updateElement')))
      throw error;
  }
  target.destroy(true);
  return `render world ${world} by hand`;
}

/** Each edit changes the live scene and its model alike, and returns what it did. Repeats make an edit likelier. */
export const EDITS = [
  ...Array(7).fill(editNode),
  ...Array(6).fill(reeditNode),
  ...Array(3).fill((scene, random) =>
    (random.decide(scene.allModels().length < MAX_NODES) ? addNode : removeNode)(scene, random),
  ),
  addEffect,
  addEffect,
  removeNode,
  moveNode,
  moveNode,
  swapNodes,
  setZIndex,
  editLayer,
  editTexture,
  editTexture,
  moveCamera,
  switchWorld,
  ...VIEW_EDITS,
  (scene, random) => random.pick([switchMode, resizeWindow, renderByHand])(scene, random),
];
