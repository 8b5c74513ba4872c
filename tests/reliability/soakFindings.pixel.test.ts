import { setVisibilityLayers, showViewport, Viewport } from 'oriel/scene2d';
import { Graphics, Rectangle, RenderLayer, Texture } from 'pixi.js';
import { expect, test } from 'vitest';
import { BLACK, BLUE, box, difference, patternTexture, readPixel, RED } from '../support/pixels';
import { createRig, show, worldOf } from './rig';

// Faults that the soak found, stated without seeds so that they outlast changes to the list of edits.

const { engine } = await createRig();

test('a graphic follows a texture that got a new frame while the graphic was out of the tree', async () => {
  const texture = new Texture({ source: patternTexture(0, 16).source, frame: new Rectangle(0, 0, 8, 8) });
  const textured = () => new Graphics().texture(texture, 0xffffff, 0, 0, 16, 16);
  const node = textured();
  const world = show(engine, node);
  node.removeFromParent();
  texture.frame.x = 4;
  texture.update();
  world.addChild(node);
  engine.frame();
  const actual = await engine.window.read();
  show(engine, textured());
  expect(difference(actual, await engine.window.read())).toBeNull();
});

test("a cull mask applies to a render layer's member from another render group, and not to its mask", async () => {
  const layer = new RenderLayer();
  const [member, mask] = [box('red'), box('white', 0, 0, 8)];
  const group = Object.assign(worldOf(member, mask), { isRenderGroup: true });
  member.mask = mask;
  layer.attach(member);
  setVisibilityLayers(member, 0b10);
  const viewport = new Viewport({ world: worldOf(box('blue'), group, layer) });
  showViewport(engine, viewport);
  const pixelsUnder = (cullMask) => {
    viewport.cullMask = cullMask;
    engine.frame();
    return Promise.all([4, 12].map((at) => readPixel(engine.window, at, at)));
  };
  expect(await pixelsUnder(0b01)).toEqual([BLUE, BLUE]);
  expect(await pixelsUnder(0b10)).toEqual([RED, BLACK]);

  member.tint = 0;
  expect(await pixelsUnder(0b10)).toEqual([BLACK, BLACK]);
});
