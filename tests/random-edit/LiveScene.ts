import { RenderTarget } from 'oriel/core';
import { drawViewport, prepareViewport, showViewport, ViewportContainer } from 'oriel/scene2d';
import { BitmapFont } from 'pixi.js';
import { Stage } from './Stage';
import { createTextureModels } from './textures';
import { createViewModel, createViewport } from './views';

export const createNodeModel = (kind, parent) => ({ kind, parent, props: {}, children: [], view: null });

/** World 0 is the window's. A container shows only a world after its own, so there are no loops. */
export const WORLD_COUNT = 3;

function createModel() {
  return {
    worlds: Array.from({ length: WORLD_COUNT }, () => createNodeModel('group', null)),
    textures: createTextureModels(),
    window: createViewModel(0),
    stretch: undefined,
    monitor: createViewModel(WORLD_COUNT - 1),
    /** For each render layer's model, those of its members in order. */
    layers: new Map(),
  };
}

/** The scene that Oriel draws, edited in place alongside its model. */
export class LiveScene extends Stage {
  viewports = new Map();
  canvasLayers = new Map();
  monitor;
  hasEditedFont = false;

  constructor(engine) {
    super(engine, createModel());
    for (const world of this.model.worlds) this.build(world);
    showViewport(engine, this.viewportFor(this.model.window));
    const viewport = this.viewportFor(this.model.monitor);
    this.monitor = engine.createRenderTarget({
      label: 'monitor',
      width: 60,
      height: 50,
      scale: 1.25,
      clearColor: '#102030',
      passive: true,
      prepare: () => prepareViewport(viewport, engine),
      draw: (_, pass) => drawViewport(viewport, pass),
    });
  }

  viewportFor(view) {
    return createViewport(this, view);
  }

  /** The tree that a view or a layer shows. */
  worldOf({ world }) {
    return this.nodes.get(this.model.worlds[world]);
  }

  createContainer({ view }) {
    return new ViewportContainer({ engine: this.engine, viewport: this.viewportFor(view), width: 44, height: 36 });
  }

  monitorTexture() {
    return this.monitor.texture;
  }

  /** Every node model, roots included. */
  allModels(within = this.model.worlds) {
    return within.flatMap((model) => [model, ...this.allModels(model.children)]);
  }

  /** Each view with the surface that draws it. A container that was never shown has none. */
  surfaces() {
    const containers = this.allModels().filter(({ kind }) => kind === 'container');
    const surfaces = [
      [this.model.window, this.engine.window],
      [this.model.monitor, this.monitor],
      ...containers.map((model) => [model.view, RenderTarget.of(this.nodes.get(model).texture)]),
    ];
    for (const [{ windows }] of surfaces) {
      surfaces.push(...windows.map((view) => [view, RenderTarget.of(this.viewports.get(view).container.texture)]));
    }
    return surfaces.filter(([, surface]) => surface);
  }

  /** Pixi sorts by `zIndex` in place, and how it breaks ties depends on history, so the model follows its order. */
  adoptSortedOrder() {
    for (const model of this.allModels()) {
      const { children, sortableChildren } = this.nodes.get(model);
      // Does nothing unless Oriel missed a sort, and then the twin differs.
      if (model.putsOffSorting && sortableChildren) this.nodes.get(model).sortChildren();
      const indexOf = (child) => children.indexOf(this.nodes.get(child));
      if (sortableChildren) model.children.sort((a, b) => indexOf(a) - indexOf(b));
    }
  }

  override destroy() {
    // Frees the target of a stretch.
    showViewport(this.engine, this.viewports.get(this.model.window));
    this.engine.window.prepare = this.engine.window.draw = undefined;
    this.monitor.destroy();
    super.destroy();
    if (this.hasEditedFont) BitmapFont.uninstall(this.bitmapFont());
  }
}
