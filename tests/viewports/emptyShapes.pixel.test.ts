import { renderPreview } from 'oriel/editor-preview';
import { Graphics, Mesh, MeshGeometry, Texture } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { box, difference } from '../support/pixels';
import { group, sceneEngine } from './scenes';

const { engine, show, contain, expectPicture } = await sceneEngine();

const flatFill = () => new Graphics().poly([0, 0, 15, 15, 30, 30]).fill('red');
const noTriangles = () => new MeshGeometry({ indices: new Uint32Array(0) });
const shapes = {
  'a fill with no area': flatFill,
  'a mesh with no triangles': () => new Mesh({ texture: Texture.WHITE, geometry: noTriangles(), scale: 30 }),
};

describe.each(Object.entries(shapes))('%s', (_, shape) => {
  test('shows nothing of the container that was drawn before its own', async () => {
    const second = Object.assign(contain(group(shape())), { x: 32 });
    show(group(contain(group(box('blue'))), second));
    await expectPicture(group(box('blue')));
  });

  test('shows nothing of the patch before its own', async () => {
    const [square, empty] = [box('blue', 0, 0, 8), shape()];
    const world = group(square);
    show(world);
    square.x++;
    engine.frame();
    square.destroy();
    engine.frame();
    world.addChild(empty);
    engine.frame();
    await expectPicture(group());
  });

  test('repeats no other shape when its blend mode gives it a batch of its own', async () => {
    const veil = () => Object.assign(box('blue'), { alpha: 0.5 });
    show(group(veil(), Object.assign(shape(), { blendMode: 'add' })));
    await expectPicture(group(veil()));
  });
});

test('a mask with no area hides all that it masks', async () => {
  const masked = Object.assign(box('red', 0, 0, 30), { mask: flatFill() });
  show(group(box('blue'), masked.mask, masked));
  await expectPicture(group(box('blue')));
});

test('the preview of a fill with no area is blank, whatever was previewed before', async () => {
  const preview = (node) => renderPreview(engine, node, { size: 16 });
  const blank = await preview(new Graphics().rect(0, 0, 30, 30).fill({ color: 'red', alpha: 0 }));
  await preview(box('blue'));
  expect(difference(await preview(flatFill()), blank)).toBeNull();
});

test('a drawing of nothing but empty shapes makes no draw call of its own', () => {
  show(group());
  const { drawCalls } = engine.stats;
  show(group(...Object.values(shapes).map((shape) => shape())));
  expect(engine.stats.drawCalls).toBe(drawCalls);
});
