import { renderPreview } from 'oriel/editor-preview';
import { setDetailRange, setVisibilityLayers } from 'oriel/scene2d';
import { Container, Graphics, Sprite, Text } from 'pixi.js';
import { expect, test } from 'vitest';
import { createRandom } from '../random-edit/random';
import { difference, patternTexture } from '../support/pixels';
import { sceneEngine } from '../viewports/scenes';

const { engine, show, expectPicture } = await sceneEngine();
const texture = patternTexture();

const SHAPES = [
  () => new Container(),
  () => new Sprite(texture),
  () => new Text({ text: 'Ag', style: { fontSize: 14, fill: 'white' } }),
  (random) => new Graphics().rect(0, 0, 14, 9).fill(random.color()),
  (random) => new Graphics().roundRect(0, 0, 14, 9, 3).fill(random.color()).stroke({ color: 'white', width: 2 }),
];
const OTHERS = [
  (random) => new Graphics().star(0, 0, 5, 9).fill(random.color()),
  (random) => new Graphics().star(0, 0, 300, 12).fill(random.color()),
];
const EDITS = [
  (node, random) => (node.rotation = random.number(-3, 3)),
  (node, random) => node.scale.set(random.pick([2, -1, 0.4]), random.pick([1, 0.1])),
  (node, random) => (node.alpha = random.pick([0.5, 0.3, 0])),
  (node, random) => (node.tint = random.color()),
  (node, random) => (node.blendMode = random.pick(['add', 'multiply', 'normal'])),
  (node, random) => (node[random.pick(['visible', 'renderable', 'includeInBuild'])] = false),
  (node) => (node.roundPixels = true),
  (node) => setDetailRange(node, { minScale: 1.5 }),
  (node) => setVisibilityLayers(node, 2),
];

const nodesIn = (node) => [node, ...node.children.flatMap(nodesIn)];

function treeOf(seed, edits = EDITS) {
  const random = createRandom(seed);
  const kinds = seed % 2 ? SHAPES : [...SHAPES, ...OTHERS];
  const nodes = [random.pick(kinds)(random)];
  for (let count = 0; count < 14; count++) {
    const parent = Object.assign(random.pick(nodes), { allowChildren: true });
    nodes.push(parent.addChild(random.pick(kinds)(random)));
    nodes.at(-1).position.set(random.number(-12, 36), random.number(-12, 36));
  }
  for (let count = 0; count < 6; count++) random.pick(edits)(random.pick(nodes), random);
  return nodes[0];
}

test('a tree has the same preview whether or not it is a render group', async () => {
  let inked = 0;
  for (let seed = 0; seed < 60; seed++) {
    const [plain, grouped] = [treeOf(seed), Object.assign(treeOf(seed), { isRenderGroup: true })];

    const far = seed % 5 ? 0 : 1e6;
    plain.x = grouped.x = far;
    const frame = { x: far, y: 0, width: 64, height: 64 };
    const options = { size: [64, 40, 150][seed % 3], frame, antialias: seed % 7 > 0 };
    const [actual, expected] = await Promise.all([plain, grouped].map((tree) => renderPreview(engine, tree, options)));
    expect(difference(actual, expected), `seed ${seed}`).toBeNull();
    if (actual.data.some(Boolean)) inked++;
  }
  expect(inked).toBeGreaterThan(40);
});

test.each([
  ['a circle', (graphics) => graphics.circle(30, 30, 20)],
  ['a turned rectangle', (graphics) => graphics.rotateTransform(0.3).translateTransform(9, 0).rect(9, 9, 30, 20)],
  ['a stretched circle', (graphics) => graphics.scaleTransform(2, 1).circle(15, 30, 12)],
  ['a second shape', (graphics) => graphics.rect(0, 0, 20, 20).fill('red').circle(30, 30, 20)],
  ['two shapes in one path', (graphics) => graphics.rect(0, 0, 20, 20).circle(40, 40, 15)],
  ['a shape after a line', (graphics) => graphics.moveTo(2, 2).lineTo(60, 9).lineTo(9, 20).circle(40, 40, 15)],
  ['an empty path', (graphics) => graphics.rect(0, 0, 20, 20).fill('red').beginPath()],
])('so has %s', async (_, draw) => {
  const options = { size: 64, frame: { x: 0, y: 0, width: 64, height: 64 } };
  const [actual, expected] = await Promise.all(
    [false, true].map((isRenderGroup) =>
      renderPreview(engine, draw(new Graphics({ isRenderGroup })).fill('teal').stroke('white'), options),
    ),
  );
  expect(actual.data.some(Boolean)).toBe(true);
  expect(difference(actual, expected)).toBeNull();
});

test('it is shown right afterwards, with the edits made since', async () => {
  for (let seed = 0; seed < 8; seed++) {
    // Plain Pixi is the reference here, and has neither detail ranges nor sharpened text.
    const [tree, twin] = [0, 1].map(() => treeOf(seed, EDITS.slice(0, 6)));
    await renderPreview(engine, tree, { size: 32 });
    for (const each of [tree, twin]) {
      Object.assign(each.children[0], { x: 5, tint: 'cyan' });
      for (const text of nodesIn(each)) if (text instanceof Text) text.text = '';
    }
    show(new Container({ children: [tree] }));
    await expectPicture(new Container({ children: [twin] }));
  }
});
