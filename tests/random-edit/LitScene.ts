import { LitViewport } from 'oriel/lighting';
import { drawViewport, prepareViewport, setVisibilityLayers } from 'oriel/scene2d';
import { Container, Matrix, Sprite } from 'pixi.js';
import { addNode, EDITS, removeNode } from './edits';
import { LIT_KINDS } from './litKinds';
import { LiveScene } from './LiveScene';
import { OrielTwin } from './OrielTwin';
import { createRandom } from './random';
import { placeWorlds } from './twinCanvases';
import { createViewport } from './views';

const LIT_NAMES = [...Object.keys(LIT_KINDS), 'litSprite', 'pointLight'];
const isLit = ({ window, monitor }, view) => view === window || view === monitor;

function addLitNode(scene, random, kind = random.pick(LIT_NAMES)) {
  return addNode(scene, random, kind, random.chance(0.7) ? scene.model.worlds[random.pick([0, 0, 2])] : undefined);
}

function editLitNode(scene, random) {
  const model = random.pick(scene.allModels().filter(({ kind }) => kind in LIT_KINDS));
  if (!model) return;
  const { props } = LIT_KINDS[model.kind];
  const name = random.pick([...Object.keys(props), 'position', 'position']);
  props[name].apply(scene.nodes.get(model), (model.props[name] = props[name].pick(random)), scene);
  return `${model.kind}.${name} = ${JSON.stringify(model.props[name])}`;
}

const removeLitNode = (scene, random) =>
  removeNode(scene, random, random.pick(scene.allModels().filter(({ kind }) => kind in LIT_KINDS)));

function editLook(scene, random) {
  const view = random.pick([scene.model.window, scene.model.monitor]);
  view.look = { ambient: random.color(), toneMapping: random.pick(['none', 'none', 'reinhard', 'aces']) };
  Object.assign(scene.viewports.get(view), view.look);
  return `look of world ${view.world} = ${JSON.stringify(view.look)}`;
}

function editMaterial({ model: { materials } }, random) {
  const material = random.pick(materials);
  const level = random.number(0, 1);
  if (material.uniforms && random.chance(0.7)) material.uniforms.set('level', level);
  else Object.assign(material, { roughness: level, metallic: 1 - level, unlit: random.chance(0.2) });
  return `material ${materials.indexOf(material)} = ${level}`;
}

/** The window and the monitor are lit, and the containers in their worlds are not. */
export class LitScene extends LiveScene {
  // A lit viewport is stretched through a container, which the twin doesn't model.
  edits = [
    ...EDITS.filter(({ name }) => name !== 'setStretch'),
    ...Array(24).fill(editLitNode),
    ...Array(6).fill(addLitNode),
    ...Array(5).fill(removeLitNode),
    ...Array(4).fill(editMaterial),
    editLook,
  ];

  constructor(engine, materials) {
    super(engine);
    this.model.materials = materials;
    const random = createRandom(engine.frameNumber);
    for (const kind of [...LIT_NAMES, ...LIT_NAMES]) addLitNode(this, random, kind);
    engine.on('update', this.hideRefusedSprites, this);
  }

  override viewportFor(view) {
    return createViewport(this, view, isLit(this.model, view) ? LitViewport : undefined);
  }

  createTwin() {
    return new LitTwin(this);
  }

  override destroy() {
    this.engine.off('update', this.hideRefusedSprites, this);
    super.destroy();
  }

  /** A lit sprite under a filter or a sprite mask is an error. */
  private hideRefusedSprites() {
    const isUnderEffect = (node, passed = new Set()) =>
      !!node &&
      !passed.has(node) &&
      (node.effects.some(({ pipe, filters }) => pipe === 'alphaMask' || filters?.some(({ enabled }) => enabled)) ||
        isUnderEffect(node.parentRenderLayer ?? node.parent, passed.add(node)));
    for (const model of this.allModels()) {
      const node = this.nodes.get(model);
      if (model.kind === 'litSprite' && isUnderEffect(node)) node.visible = model.props.visible = false;
    }
  }
}

/** Each lit world is built afresh, and drawn whole by a new lit viewport. Oriel draws the rest too, since its spaces don't round as Pixi does. */
class LitTwin extends OrielTwin {
  drawAnew(view, surface) {
    if (!isLit(this.model, view)) return super.drawAnew(view, surface);
    const { engine } = this;
    const { size, scale } = surface;
    const trees = this.treesOf(view, size);
    const index = placeWorlds(view, size).findIndex(({ order }) => order === -0.5);
    const rootModel = this.model.worlds[view.world];
    const world = this.buildWorld(rootModel, -1);
    for (const model of this.live.allModels([rootModel]))
      setVisibilityLayers(this.nodes.get(model), model.visibility ?? 0);
    const viewport = new LitViewport({
      ...view.look,
      world,
      canvasTransform: trees[index][1],
      cullMask: view.cullMask,
    });
    const target = engine.createRenderTarget({
      ...size,
      scale,
      label: 'lit twin',
      clearColor: 'transparent',
      prepare: () => prepareViewport(viewport, engine),
      draw: (_, pass) => drawViewport(viewport, pass),
    });
    this.own(target).ensureDrawn();
    const picture = new Sprite(viewport.stagesOf().picture.texture);
    trees[index] = [this.keep(new Container({ children: [picture] })), new Matrix()];
    return this.paint(trees, surface);
  }
}
