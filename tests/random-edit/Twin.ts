import { plainGrid, RenderTarget } from 'oriel/core';
import {
  Color,
  Container,
  Matrix,
  Rectangle,
  Sprite,
  Text,
  Texture,
  TexturePool,
  updateRenderGroupTransforms,
} from 'pixi.js';
import { Isolation } from '../../packages/scene2d/src/pixi/blending/Isolation';
import { FilterGrid } from '../../packages/scene2d/src/pixi/FilterGrid';
import { isUpright } from '../../packages/scene2d/src/common/box';
import { Stage } from './Stage';
import { copyFrames, cull, layOutStretch, placeWorlds } from './twinCanvases';

const NO_NUDGE = { x: 0, y: 0 };

const nodesIn = (node) => [node, ...node.children.flatMap(nodesIn)];

function withoutEffects(nodes, task) {
  const effects = nodes.map((node) => node.effects.splice(0));
  task();
  for (const [index, node] of nodes.entries()) {
    node.effects.push(...effects[index]);
    if (node.renderGroup && !node.isCachedAsTexture) node.renderGroup.structureDidChange = true;
  }
}

/** Pixi draws a layer's member a second time, as a child, if one of its ancestors is in the same layer. */
function drawMembersOnce(layer) {
  const members = layer.renderLayerChildren;
  const included = members.filter(({ includeInBuild }) => includeInBuild);
  const { collectRenderables } = layer;
  layer.collectRenderables = (...args) => {
    for (const member of included) {
      layer.renderLayerChildren = [member];
      for (const other of members) other.includeInBuild = other === member;
      collectRenderables.apply(layer, args);
    }
    layer.renderLayerChildren = members;
  };
}

/** Pixi sizes a filter by members that aren't drawn in it: hidden ones, and those below a member of the same layer. */
function measureMembersWhereDrawn(layer) {
  for (const member of layer.renderLayerChildren) {
    const measure = member._getGlobalBoundsRecursive.bind(member);
    member._getGlobalBoundsRecursive = (factorsLayers, bounds, currentLayer) => {
      if (factorsLayers && (currentLayer !== layer || member.globalDisplayStatus !== 7)) return;
      measure(factorsLayers, bounds, (member.parentRenderLayer = {}));
      member.parentRenderLayer = layer;
    };
  }
}

/** Pixi places a layer's member in the layer's render group, as the member lies in its own. */
function drawnGroupOf(node) {
  const path = new Set([node]);
  for (const each of path) if (!each.renderGroup && each.parent) path.add(each.parentRenderLayer ?? each.parent);
  return [...path].at(-1);
}

const magnification = ({ a, b, c, d }) => Math.max(Math.hypot(a, b), Math.hypot(c, d));

/** A plain sprite with the rectangles of a container: the one that it measures, and the one that it draws. */
class Picture extends Sprite {
  constructor(texture, container) {
    super(texture);
    this.container = container;
  }
  get visualBounds() {
    return this.container.visualBounds;
  }
  updateBounds() {
    this._bounds.copyFrom(this.container.bounds);
  }
}

/** The model built afresh and drawn whole by plain Pixi. Oriel only lends it textures to draw into and read from. */
export class Twin extends Stage {
  /** Has it show the live containers' pictures, and texts with the live rasters. */
  isInMotion = false;
  /** How many of the window's pixels one of a stretched picture's covers, once the window is drawn. */
  stretchZoom = 1;
  private pictures = new Map();
  private nudge = NO_NUDGE;

  constructor(private live) {
    super(live.engine, live.model);
    this.isSmooth = live.isSmooth;
    // Plain Pixi's picture can depend on what its pooled objects were last used for.
    for (const { source } of [...TexturePool._buckets.values()].flat()) source.alphaMode = 'premultiplied-alpha';
  }

  createContainer(model) {
    return this.pictureOf(this.live.nodes.get(model), model.view);
  }

  monitorTexture() {
    return this.draw(this.model.monitor, this.live.monitor).texture;
  }

  /** A fresh drawing of a view, as large as the surface that shows it in the live scene. */
  draw(view, surface) {
    if (!this.pictures.has(view)) this.pictures.set(view, this.drawAnew(view, surface));
    return this.pictures.get(view);
  }

  /** The same with everything moved by a small part of a pixel. */
  drawNudged(view, surface, nudge) {
    this.nudge = nudge;
    const target = this.drawAnew(view, surface);
    this.nudge = NO_NUDGE;
    return target;
  }

  private pictureOf(container, view) {
    const target = RenderTarget.of(container.texture);
    // One that was never shown gets a loud picture, which is seen if it should have been.
    if (!target) return new Picture(Texture.WHITE, container);
    if (this.isInMotion) return new Picture(container.texture, container);
    const { source } = this.draw(view, target).texture;
    const { width, height } = container.texture.frame;
    const zoom = target.scale / source.resolution;
    source.scaleMode = container.scaleMode;
    source.style.update();
    return new Picture(
      this.own(new Texture({ source, frame: new Rectangle(0, 0, width * zoom, height * zoom) })),
      container,
    );
  }

  private drawAnew(view, surface) {
    const { stretch, window } = this.model;
    if (!stretch || view !== window) return this.paint(this.treesOf(view, surface.size), surface);
    const { logical, toWindow, bars } = layOutStretch(stretch, surface);
    let trees = this.treesOf(view, logical);
    if (stretch.mode === 'viewport') {
      const { texture } = this.paint(trees, { size: logical, clearColor: surface.clearColor }, false);
      this.stretchZoom = Math.ceil(magnification(toWindow) * surface.scale);
      texture.source.scaleMode = 'nearest';
      texture.source.style.update();
      trees = [[this.keep(new Container({ children: [new Sprite(texture)] })), new Matrix()]];
    }
    const placed = trees.map(([root, transform, mask]) => [root, new Matrix().appendFrom(transform, toWindow), mask]);
    return this.paint([...placed, [this.keep(bars), new Matrix()]], surface);
  }

  /** All that a view draws, from back to front: each tree with its transform. */
  private treesOf(view, size) {
    const trees = placeWorlds(view, size).map(({ world, transform }, at, all) => [
      Object.assign(this.buildWorld(this.model.worlds[world], view.cullMask), {
        showing: all.slice(0, at).filter((earlier) => earlier.world === world).length,
      }),
      transform,
      view.cullMask,
    ]);
    const frames = this.live.viewports.get(view).windowLayer?.root;
    const viewOf = ({ viewport }) => view.windows.find((each) => this.live.viewports.get(each) === viewport);
    if (frames) trees.push([this.keep(copyFrames(frames, (node) => this.pictureOf(node, viewOf(node)))), new Matrix()]);
    return trees;
  }

  private paint(placed, surface, antialias?) {
    const { engine } = this;
    const { clearColor, storage, parts, grid = plainGrid(surface.size, 1) } = surface;
    const { scale, pixelSize } = grid;
    const size = { width: pixelSize.width / scale, height: pixelSize.height / scale };
    const toGrid = grid.transform.clone().translate(this.nudge.x / scale, this.nudge.y / scale);
    const trees = placed.map(([root, camera, mask]) => [root, new Matrix().appendFrom(camera, toGrid), mask]);
    const drawPlainly = this.drawingOf(trees, surface, scale);
    // A container's blending, and where its filters' pixels lie, are compared with direct drawing in tests of their own.
    const isIsolated = new Color(clearColor).alpha < 1 && surface !== engine.window;
    const draw = (_, pass) =>
      isIsolated ? engine.parts.get(Isolation).run(pass, () => drawPlainly(pass)) : drawPlainly(pass);
    const target = this.own(engine.createRenderTarget({ ...size, scale, antialias, clearColor, label: 'twin', draw }));
    if (grid.content) target.fit(size, scale, { ...target.grid, content: grid.content }, false);
    if (parts) target.parts.get(FilterGrid).origin = parts.get(FilterGrid).origin;
    target.ensureDrawn();
    return storage && storage.capacity !== storage.pixelSize ? this.withSpareMemory(target, storage.capacity) : target;
  }

  protected drawingOf(trees, surface, scale) {
    const { engine } = this;
    const { red, green, blue, alpha } = new Color(surface.clearColor);
    const stored = [red * alpha, green * alpha, blue * alpha, alpha].map((value) => Math.round(value * 255) / 255);
    for (const [root, camera] of trees) for (const node of nodesIn(root)) this.sharpen(node, camera, scale);
    const render = () =>
      trees.forEach(([container, camera], index) => {
        container.updateLocalTransform();
        const transform = new Matrix().appendFrom(container.localTransform, camera);
        engine.renderer.render({
          container,
          transform,
          target: engine.frameTexture,
          clear: index === 0,
          clearColor: stored,
        });
      });
    return () => {
      // A render that fills a cache inside a filter or a mask misplaces what follows, or throws.
      const nodes = trees.flatMap(([root]) => nodesIn(root));
      if (nodes.some((node) => node.isCachedAsTexture)) withoutEffects(nodes, render);
      render();
    };
  }

  /** The same picture in as much memory as the live one has during a run of resizes, so that it is sampled alike. */
  private withSpareMemory({ size, scale, texture }, capacity) {
    const copy = this.keep(new Container({ children: [new Sprite({ texture, blendMode: 'none' })] }));
    const draw = (_, pass) => pass.render(copy);
    const target = this.own(this.engine.createRenderTarget({ ...size, scale, antialias: false, label: 'twin', draw }));
    texture.source.scaleMode = 'nearest';
    target.storage.resize(target.pixelSize, scale, capacity);
    target.ensureDrawn();
    return target;
  }

  /** Each view gets nodes of its own, so that no drawing leaves anything behind for the next. */
  protected buildWorld(rootModel, cullMask) {
    const root = this.build(rootModel);
    for (const model of this.live.allModels([rootModel])) {
      for (const member of this.model.layers.get(model) ?? []) this.nodes.get(model).attach(this.nodes.get(member));
      if (model.kind === 'layer')
        for (const mend of [drawMembersOnce, measureMembersWhereDrawn]) mend(this.nodes.get(model));
      // Pixi sizes a filter by the nodes that it leaves out of the build, too.
      if (model.props.includeInBuild === false) this.nodes.get(model)._getGlobalBoundsRecursive = () => {};
      // Pixi never fills a cache in a transparent render group, though a layer may show it, with a pool's old pixels.
      if (model.kind === 'cached')
        Object.defineProperty(this.nodes.get(model).renderGroup, 'isRenderable', { value: true });
      // A GPU's rounding gives stray pixels to a render group that is scaled flat.
      else if (this.nodes.get(model).isRenderGroup && model.props.scale?.includes(0))
        Object.defineProperty(this.nodes.get(model).renderGroup, 'isRenderable', { value: false });
      this.nodes.get(model).onRender?.();
    }
    cull(this.nodes, rootModel, cullMask);
    // In a first render, Pixi draws a layer's members from other render groups before it has placed them.
    root.enableRenderGroup();
    updateRenderGroupTransforms(root.renderGroup, true);
    return root;
  }

  /** A text in a texture of its own is rasterised at the renderer's resolution times a power of two: the next up to 8 and 4096 pixels, or the nearest below 1. */
  private sharpen(node, camera, scale) {
    if (!(node instanceof Text)) return;
    const transforms = [node.groupTransform, drawnGroupOf(node).getGlobalTransform().prepend(camera)];
    const { resolution } = this.engine.renderer;
    const wanted = Math.log2((magnification(transforms[0]) * magnification(transforms[1]) * scale) / resolution);
    const steps = wanted > 0.01 || !transforms.every(isUpright) ? Math.ceil(wanted - 0.01) : Math.round(wanted);
    const side = Math.max(node.bounds.width, node.bounds.height) + 2 * node.style.padding + 2;
    const room = Math.max(0, Math.floor(Math.log2(4096 / (side * resolution))));
    const chosen = resolution * 2 ** Math.min(Math.max(steps || 0, -10), 3, room);
    if (chosen !== resolution) node.resolution = chosen;
  }
}
