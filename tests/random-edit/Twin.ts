import { RenderTarget } from 'oriel/core';
import { BatchableGraphics, BigPool, updateRenderGroupTransforms } from 'pixi.js';
import { Color, Matrix, Sprite, Text, Texture, TexturePool } from 'pixi.js';
import { Stage } from './Stage';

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
  private pictures = new Map();

  constructor(private live) {
    super(live.engine, live.model);
    // Plain Pixi's picture can depend on what its pooled objects were last used for.
    const { _pool: batches, _index: freeCount } = BigPool.getPool(BatchableGraphics);
    for (const batch of batches.slice(0, freeCount)) batch.roundPixels = 0;
    for (const { source } of [...TexturePool._buckets.values()].flat()) source.alphaMode = 'premultiplied-alpha';
  }

  createContainer(model) {
    const container = this.live.nodes.get(model);
    const target = RenderTarget.of(container.texture);
    // One that was never shown gets a loud picture, which is seen if it should have been.
    return new Picture(target ? this.draw(model.view, target).texture : Texture.WHITE, container);
  }

  monitorTexture() {
    return this.draw(this.model.monitor, this.live.monitor).texture;
  }

  /** A fresh drawing of a view, as large as the surface that shows it in the live scene. */
  draw(view, surface) {
    if (!this.pictures.has(view)) this.pictures.set(view, this.drawAnew(view, surface));
    return this.pictures.get(view);
  }

  private drawAnew(view, { size, scale, clearColor }) {
    const { engine } = this;
    const rootModel = this.model.worlds[view.world];
    const container = this.buildWorld(rootModel);
    container.updateLocalTransform();
    const camera = new Matrix(...view.camera);
    const { red, green, blue, alpha } = new Color(clearColor);
    const stored = [red * alpha, green * alpha, blue * alpha, alpha].map((value) => Math.round(value * 255) / 255);
    for (const model of this.live.allModels([rootModel])) this.sharpen(this.nodes.get(model), camera, scale);
    const transform = new Matrix().appendFrom(container.localTransform, camera);
    const render = () =>
      engine.renderer.render({ container, transform, target: engine.frameTexture, clear: true, clearColor: stored });
    const draw = () => {
      // Pixi misplaces the rest of a filter's input in the render that fills a cache inside it.
      if (this.live.allModels([rootModel]).some(({ kind }) => kind === 'cached')) render();
      render();
    };
    const target = this.own(engine.createRenderTarget({ ...size, scale, label: 'twin', draw }));
    target.ensureDrawn();
    return target;
  }

  /** Each view gets nodes of its own, so that no drawing leaves anything behind for the next. */
  private buildWorld(rootModel) {
    const root = this.build(rootModel);
    for (const model of this.live.allModels([rootModel])) {
      for (const member of this.model.layers.get(model) ?? []) this.nodes.get(model).attach(this.nodes.get(member));
      this.nodes.get(model).onRender?.();
    }
    // In a first render, Pixi draws a layer's members from other render groups before it has placed them.
    root.enableRenderGroup();
    updateRenderGroupTransforms(root.renderGroup, true);
    return root;
  }

  /** Magnified text is rasterised at the next power of two above the renderer's resolution, up to 8. */
  private sharpen(node, camera, scale) {
    if (!(node instanceof Text)) return;
    const { a, b, c, d } = node.getGlobalTransform().prepend(camera);
    const { resolution } = this.engine.renderer;
    const zoom = (Math.max(Math.hypot(a, b), Math.hypot(c, d)) * scale) / resolution;
    if (zoom > 1.01) node.resolution = resolution * Math.min(2 ** Math.ceil(Math.log2(zoom) - 0.01), 8);
  }
}
