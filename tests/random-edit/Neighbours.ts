import { Engine } from 'oriel/core';
import { showViewport, Viewport } from 'oriel/scene2d';
import { AlphaFilter, autoDetectRenderer, Container, RenderTexture, Text } from 'pixi.js';
import { box, difference } from '../support/pixels';

/** Sides that take each size of texture that the scenes do from Pixi's pool. */
const SIDES = [7, 15, 30, 60];

/** It has filters, a cached group and a text, which all draw on the pool. */
function createTree(side) {
  const filtered = new Container({ children: [box('red', 0, 0, side)], filters: [new AlphaFilter({ alpha: 0.5 })] });
  const cached = new Container({ children: [box('lime', 2, 2, side / 2)] });
  cached.cacheAsTexture(true);
  return new Container({
    children: [filtered, cached, new Text({ text: 'Ag', style: { fontSize: side / 2, fill: 'white' } })],
  });
}

/** A second engine and a plain Pixi renderer in the page of the engine under test. None may disturb another. */
export class Neighbours {
  private readonly firstPictures = new Map();

  private constructor(
    private readonly engine,
    private readonly renderer,
  ) {}

  static async of({ renderer: { name: preference } }) {
    const size = { width: 64, height: 64, preference };
    return new Neighbours(await Engine.create({ ...size, scale: 1 }), await autoDetectRenderer(size));
  }

  /** Has each draw a tree, and throws unless it looks as it did the first time. */
  async check(random) {
    const side = random.pick(SIDES);
    // Pixi fits its pool's textures to its own size, which changes how its filters round.
    this.renderer.resize(64, 64);
    for (const draw of [this.drawWithEngine, this.drawWithPixi]) {
      const tree = createTree(side);
      const picture = await draw.call(this, tree);
      tree.children[0].filters[0].destroy();
      tree.destroy({ children: true });
      const key = `${draw.name} at ${side}`;
      if (!this.firstPictures.has(key)) this.firstPictures.set(key, picture);
      const wrong = picture.data[0] ? difference(picture, this.firstPictures.get(key)) : 'its filtered box is gone';
      if (wrong) throw new Error(`${key}: ${wrong}`);
    }
    this.renderer.resize(random.int(20, 200), random.int(20, 200));
    return `other renderers draw at ${side}`;
  }

  destroy() {
    this.engine.destroy();
    this.renderer.destroy();
  }

  private drawWithEngine(world) {
    const { engine } = this;
    showViewport(engine, new Viewport({ world }));
    engine.frame();
    const picture = engine.window.read();
    showViewport(engine, new Viewport());
    engine.frame();
    return picture;
  }

  private drawWithPixi(container) {
    const target = RenderTexture.create({ width: 64, height: 64 });
    this.renderer.render({ container, target });
    const { pixels: data, width, height } = this.renderer.extract.pixels(target);
    target.destroy(true);
    return { data, width, height };
  }
}

const byEngine = new WeakMap();

/** They are made when first wanted, and go with the engine. */
export async function neighboursOf(engine) {
  if (!byEngine.has(engine)) {
    const neighbours = await Neighbours.of(engine);
    byEngine.set(engine, neighbours);
    engine.once('destroy', () => neighbours.destroy());
  }
  return byEngine.get(engine);
}
