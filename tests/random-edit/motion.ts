import { addNode, EDITS, removeNode, setProp } from './edits';
import { propsOf } from './Stage';

const CROWD = ['sprite', 'sprite', 'sprite', 'graphics', 'text', 'group', 'container'];

/** Each returns a name, what moves its subject by some units, and that subject if it is a node in a world. */
const MOVERS = [
  function view(scene, random) {
    const [model] = random.pick(scene.surfaces());
    const move = (x, y) => {
      model.camera = model.camera.map((value, at) => value + ({ 4: x, 5: y }[at] ?? 0));
      scene.viewports.get(model).canvasTransform.set(...model.camera);
    };
    return [`the view of world ${model.world}`, move];
  },
  function root(scene, random) {
    return ['a root', nodeMover(scene, random.pick(scene.model.worlds), random)];
  },
  function raster(scene, random) {
    const kind = random.pick(['text', 'prose', 'svg']);
    const parent = random.pick(scene.model.worlds);
    addNode(scene, random, kind, parent);
    const model = parent.children.findLast((child) => child.kind === kind);
    return [`a ${kind}`, nodeMover(scene, model, random), model];
  },
  function zoom(scene, random) {
    const [model] = random.pick(scene.surfaces());
    const move = (x) => {
      model.camera = model.camera.map((value, at) => (at < 4 ? value * 1.1 ** Math.max(-3, Math.min(x, 3)) : value));
      scene.viewports.get(model).canvasTransform.set(...model.camera);
    };
    return [`the zoom of world ${model.world}`, move];
  },
  function container(scene, random) {
    const parent = random.pick(scene.model.worlds);
    addNode(scene, random, 'group', parent);
    const model = scene.allModels([parent]).findLast(({ kind, children }) => kind === 'group' && children.length === 0);
    setProp(scene, model, 'isRenderGroup', random, false);
    for (let count = 0; count < 13; count++) addNode(scene, random, random.pick(CROWD), model);
    return ['a crowded group', nodeMover(scene, model, random), model];
  },
];

const nodeMover = (scene, model, random) => (x, y) => {
  const [left, top] = model.props.position ?? [0, 0];
  if (scene.allModels().includes(model)) setProp(scene, model, 'position', random, [left + x, top + y]);
};

/** Removes or edits what is moving, or a part of it. An edit of any node would seldom meet those. */
function interrupt(scene, random, subject) {
  const model = random.chance() ? subject : random.pick(scene.allModels([subject]));
  const name = random.pick(Object.keys(propsOf(model)));
  return name && random.chance(0.7) ? setProp(scene, model, name, random) : removeNode(scene, random, model);
}

/** A run of frames in which one thing keeps moving, mostly by whole pixels, with edits among them. It ends in motion. */
export function keepMoving(scene, random) {
  const isZoom = scene.hasTightBudget && random.chance(0.6);
  const mover = isZoom ? MOVERS.find(({ name }) => name === 'zoom') : random.pick(MOVERS);
  const [name, move, subject] = mover(scene, random);
  const unit = random.pick([1, 2, 4, 1 / scene.engine.window.scale, 0.37]);
  const log = [`keep moving ${name}`];
  for (let frames = random.int(3, 6); frames > 0; frames--) {
    scene.engine.frame(16);
    scene.adoptSortedOrder();
    const [x, y] = [random.int(-2, 2) * unit, random.int(-2, 2) * unit];
    move(x, y);
    log.push(`by ${x}, ${y}`);
    if (random.chance(0.4)) log.push(random.pick(scene.edits ?? EDITS)(scene, random.fork()));
    if (scene.allModels().includes(subject) && random.chance(frames > 1 ? 0.2 : 0.5))
      log.push(interrupt(scene, random.fork(), subject));
  }
  return log.filter(Boolean).join('\n  ');
}
