import { LitViewport, PointLight } from 'oriel/lighting';
import { CanvasLayer, EmbeddedWindow, inputOf, Viewport } from 'oriel/scene2d';
import { AlphaFilter, BlurFilter, Container, Rectangle, Sprite } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { collect } from '../core/sharedEngine';
import { createRandom } from '../random-edit/random';
import {
  BLACK,
  BLUE,
  box,
  difference,
  GREEN,
  patternTexture,
  pixelAt,
  RATIOS,
  RED,
  WHITE,
  jaggedStar,
} from '../support/pixels';
import { directly, largestDifference } from './embedded';
import { group, sceneEngine } from './scenes';

const { engine, show, contain, drawnByFrame, expectPicture } = await sceneEngine();

const blocks = patternTexture();
blocks.source.scaleMode = 'nearest';
const stripes = () =>
  group(box('white', -5, -5, 99), box('black', 0, 0, 3, 99), box('red', 7, 0, 1, 99), box('blue', 0, 5, 99, 1));

/** Builds one scene with containers and one without, and checks that they give the same bytes. */
async function expectAsDirect(build) {
  show(build(contain));
  await expectPicture(build(directly));
}

async function pictureOf(world) {
  show(world);
  return engine.window.read();
}

const runFrames = (count) => Array.from({ length: count }, drawnByFrame).flat();
const rowOf = (picture, y) => Array.from({ length: picture.width }, (_, x) => pixelAt(picture, x, y).join());

describe.each(RATIOS)('at a pixel ratio of %f', (ratio) => {
  const atRatio = (name, run) => test(name, () => (engine.resize(64, 64, ratio), run()));

  atRatio('a container at any position and of any size gives the bytes of direct drawing', async () => {
    for (const [x, y, width, height] of [
      [1, 1, 21, 23],
      [10, 2, 33, 30],
      [0.5, 3.5, 20.5, 17],
      [-2.3, 7.9, 30.1, 19.6],
    ]) {
      await expectAsDirect((embed) => group(embed(stripes(), { x, y, width, height })));
    }
  });

  atRatio('so does one that is nested, scaled, stretched, mirrored or turned by a quarter', async () => {
    for (const placement of [
      { scale: 1.5 },
      { scale: { x: 2, y: 0.75 } },
      { scale: { x: -1, y: 1 }, x: 41.3 },
      { angle: 90, x: 41.3, y: 2.7 },
    ]) {
      await expectAsDirect((embed) => {
        const inner = embed(stripes(), { x: 3, y: 1, width: 13, height: 11 });
        return group(embed(group(box('lime', 1, 9, 20), inner), { x: 1, y: 3, width: 25, height: 27, ...placement }));
      });
    }
  });

  atRatio('containers that touch leave no seam, also where one is mirrored', async () => {
    for (const width of [11, 11.01, 10.504, 10.52]) {
      const panels = [0, 1, 2, 3, 4, 5, 6].map((at) =>
        contain(group(box('white', 0, 0, width)), { x: at * width, width }),
      );
      Object.assign(panels[2], { x: 3 * width, scale: { x: -1, y: 1 } });
      expect(new Set(rowOf(await pictureOf(group(...panels)), 2))).toEqual(new Set([WHITE.join()]));
    }
  });

  atRatio('nor do containers whose worlds are multisampled, drawn whole or patched', async () => {
    for (const side of [11, 10.504, 12.3]) {
      const stars = [];
      const panels = Array.from({ length: 36 }, (_, at) => {
        stars.push(jaggedStar(1, 1, 2));
        const place = { x: (at % 6) * side, y: Math.floor(at / 6) * side, width: side, height: side };
        return contain(group(box('white', 0, 0, side), stars[at]), { ...place, antialias: true });
      });
      const colors = async () => {
        const picture = await engine.window.read();
        return new Set(Array.from({ length: 62 * ratio }, (_, y) => rowOf(picture, y).slice(0, 62 * ratio)).flat());
      };
      show(group(...panels));
      expect(panels[7].target.painter.isMultisampled).toBe(true);
      expect(await colors()).toEqual(new Set([WHITE.join()]));
      for (const star of stars) star.x += 1;
      engine.frame();
      expect(panels[7].target.lastDraw.whole).toBe(false);
      expect(await colors()).toEqual(new Set([WHITE.join()]));
    }
  });

  atRatio('a patch lands on the same pixels, and is reported in the units of the view', async () => {
    const build = (embed, hero) =>
      group(embed(group(stripes(), hero), { x: 1, y: 3, width: 31, height: 29, scale: 2 }));
    const hero = box('lime', 10, 10, 2);
    const world = build(contain, hero);
    show(world);
    hero.x = 11;
    engine.frame();
    const [area] = world.children[0].target.lastDraw.areas;
    expect(area.containsRect(new Rectangle(10, 10, 3, 2))).toBe(true);
    expect(new Rectangle(8.9, 8.9, 5.2, 4.2).containsRect(area)).toBe(true);
    await expectPicture(build(directly, box('lime', 11, 10, 2)));
  });

  atRatio('a filter in a scaled container has the size and the pixels that it has in a plain one', async () => {
    for (const scale of [1, 2, 0.6]) {
      const build = (embed) => {
        const blurred = Object.assign(box('white', 6, 6, 7), { filters: [new BlurFilter({ strength: 2 })] });
        const faded = Object.assign(box('red', 15, 3, 5), { filters: [new AlphaFilter({ alpha: 0.5 })] });
        const inner = embed(group(blurred, faded), { x: 1, y: 2, width: 25, height: 25 });
        return group(embed(group(inner), { x: 3, y: 1, width: 29, height: 29, scale }));
      };
      // A translucent pixel is rounded once more on its way through a texture.
      expect(largestDifference(await pictureOf(build(contain)), await pictureOf(build(directly)))).toBeLessThan(2);
    }
  });

  atRatio('a lit world in a container is the one that the window shows', async () => {
    const lit = () =>
      new LitViewport({ world: group(stripes(), new PointLight({ x: 9, y: 9, radius: 30 })), ambient: 'gray' });
    const viewport = lit();
    viewport.canvasTransform.scale(2, 2).translate(-1, -3);
    show(group(contain(group(), { viewport, width: 64, height: 64 })));
    const direct = await engine.window.read();
    const embedded = await pictureOf(
      group(contain(group(), { viewport: lit(), x: -1, y: -3, width: 40, height: 40, scale: 2 })),
    );
    expect(largestDifference(embedded, direct)).toBeLessThan(2);
  });

  atRatio('a popup anywhere has an even border on every side, and a sharp picture', async () => {
    const host = show(group());
    const theme = { borderColor: 'lime', backgroundColor: 'blue' };
    const world = group(box('red', 4, 0, 1, 99));
    const popup = new EmbeddedWindow({ engine, world, popup: true, width: 21, height: 15, theme });
    onTestFinished(() => popup.destroy());
    for (const at of [10, 10.5, 11, 12.3, 0]) {
      popup.open(host, { at: { x: at, y: at } });
      runFrames(2);
      const picture = await engine.window.read();
      const middle = Math.round((at + 10) * ratio);
      const column = Array.from({ length: picture.height }, (_, y) => pixelAt(picture, middle, y).join());
      for (const line of [rowOf(picture, middle), column]) {
        const runs = line.filter((color, index) => color !== line[index - 1] && color !== BLACK.join());
        const inside = line === column ? [BLUE] : [BLUE, RED, BLUE];
        expect(runs).toEqual([GREEN, ...inside, GREEN].map(String));
        expect(line.filter((color) => color === GREEN.join())).toHaveLength(2 * Math.floor(ratio));
      }
    }
  });

  atRatio('the pointer hits what each pixel shows', async () => {
    const hits = [];
    const button = (color, ...place) =>
      Object.assign(box(color, ...place), { eventMode: 'static' }).on('pointerdown', () => hits.push(color));
    const panel = (x) => contain(group(button('red', 0, 0, 11), button('blue', 4, 0, 4, 11)), { x, width: 11 });
    const viewport = show(group(panel(0.3), panel(11.3)));
    const picture = await engine.window.read();
    const shown = [];
    for (let x = 1; x < 22 * ratio; x++) {
      shown.push({ [RED]: 'red', [BLUE]: 'blue' }[pixelAt(picture, x, 2)]);
      for (const type of ['pointerdown', 'pointerup'])
        inputOf(engine).push(viewport, { type, x: (x + 0.5) / ratio, y: 2 });
    }
    expect(hits).toEqual(shown);
  });

  atRatio('after random edits of places and sizes, embedded equals direct', async () => {
    const random = createRandom(ratio * 100);
    // Eighths, since a GPU may round an edge that is all but on a pixel's centre either way.
    const number = (low, high) => Math.round(random.number(low, high) * 8) / 8;
    const place = () => ({ x: number(-4, 14), y: number(-4, 14), width: number(12, 40), height: number(12, 40) });
    const places = [place(), place(), place(), place()];
    const build = (embed) => {
      const picture = new Sprite({ texture: blocks, x: 2.01, y: 3.01 });
      const leaves = [group(stripes()), group(box('white', 0, 0, 50), picture)];
      const inner = leaves.map((world, at) => embed(world, places[at]));
      const middle = embed(group(box('lime', 1, 1, 9), ...inner), places[2]);
      const outer = embed(group(middle, box('yellow', 5, 20, 30, 1)), places[3]);
      return { world: group(outer), panels: [...inner, middle, outer] };
    };
    const { world, panels } = build(contain);
    show(world);
    for (let edit = 0; edit < 12; edit++) {
      const at = random.int(0, 3);
      // Several in a row are a motion, which has to settle.
      const steps = random.pick([1, 1, 3]);
      for (let step = 0; step < steps; step++) {
        const { x, y, ...size } = place();
        Object.assign(places[at], random.pick([{ x, y }, { x, y }, size, { scale: random.pick([1, 1.5, 2]) }]));
        Object.assign(panels[at], places[at]);
        engine.frame();
      }
      if (steps > 1) runFrames(40);
      await expectPicture(build(directly).world);
    }
  });
});

describe('a container that moves', () => {
  const showPanel = (world = stripes()) => {
    engine.resize(64, 64, 1.25);
    const panel = contain(world, { label: 'panel', x: 1 });
    show(group(panel));
    return panel;
  };

  test('is not redrawn while it moves by whole pixels of the device', async () => {
    const panel = showPanel();
    for (let step = 0; step < 5; step++) {
      panel.x += 0.8;
      expect(drawnByFrame()).toEqual(['window']);
    }
    expect(engine.awakeBecause).toEqual([]);
    await expectPicture(directly(stripes(), { x: 5, width: 32, height: 32 }));
  });

  test('is redrawn when a drag begins and within ten frames of its end, and shows edits meanwhile', async () => {
    const world = stripes();
    const panel = showPanel(world);
    const drawn = [];
    for (let step = 0; step < 20; step++) {
      panel.x += 0.55;
      drawn.push(...drawnByFrame());
    }
    expect(drawn.filter((label) => label === 'panel')).toEqual(['panel']);
    world.addChild(box('lime', 12, 12, 8));
    engine.frame();
    expect(pixelAt(await engine.window.read(), 35, 20)).toEqual(GREEN);
    expect(engine.awakeBecause).toEqual(['Render target "panel" is moving']);
    expect(runFrames(9)).toEqual(['panel', 'window']);
    expect(engine.awakeBecause).toEqual([]);
    await expectPicture(directly(group(stripes(), box('lime', 12, 12, 8)), { x: 12, width: 32, height: 32 }));
  });

  test('keeps the pixels of its filters where they would be if it were not there', async () => {
    const blurred = () => group(Object.assign(box('white', 9, 9, 7), { filters: [new BlurFilter({ strength: 1 })] }));
    const panel = showPanel(group(contain(blurred())));
    panel.x += 0.8;
    engine.frame();
    const moved = await engine.window.read();
    expect(
      largestDifference(moved, await pictureOf(directly(blurred(), { x: 1.8, width: 32, height: 32 }))),
    ).toBeLessThan(2);
  });

  test('has a picture all the while that it unfolds from no width', async () => {
    const panel = showPanel(group(box('red', 0, 0, 32)));
    for (const x of [0, 0.25, 0.5, 0.75]) {
      panel.scale.x = x;
      engine.frame();
    }
    expect(pixelAt(await engine.window.read(), 25, 5)).toEqual(RED);
  });

  test('stays sharp when it is disabled, without being drawn', async () => {
    const panel = showPanel();
    const before = rowOf(await engine.window.read(), 2);
    panel.updateMode = 'disabled';
    panel.x = 2;
    expect(drawnByFrame()).toEqual(['window']);
    expect(rowOf(await engine.window.read(), 2).slice(1)).toEqual(before.slice(0, -1));
  });

  test('is found again after it was shown smaller than a pixel', async () => {
    const panel = contain(group(box('red', 0, 0, 32)), { x: 400 });
    const viewport = show(group(panel));
    viewport.canvasTransform.scale(0.001, 0.001);
    runFrames(2);
    viewport.canvasTransform.identity().translate(-400, 0);
    engine.frame();
    await expectPicture(group(box('red', 0, 0, 32)));
  });
});

test('a container that one surface shows twice follows one of the views, rests, and then follows the other', async () => {
  engine.resize(64, 64, 1.5);
  const world = group(contain(stripes(), { width: 12, height: 12 }));
  const viewport = show(world);
  const layer = viewport.addLayer(new CanvasLayer({ world }));
  layer.transform.scale(2, 2).translate(21, 21);
  runFrames(4);
  expect([world.children[0].target.scale, engine.awakeBecause]).toEqual([3, []]);
  viewport.removeLayer(layer);
  runFrames(4);
  await expectPicture(directly(stripes(), { width: 12, height: 12 }));
});

test('a view that is already drawn is not left stale when a later one comes to show a container larger', async () => {
  const world = group(contain(stripes(), { x: 1, width: 13, height: 13 }));
  const later = contain(world, { x: 32, scale: 1.5, visible: false });
  show(group(contain(world, { scale: 0.7 }), later));
  const mismatches = collect(engine, 'mismatch');
  engine.checking = true;
  later.visible = true;
  runFrames(3);
  await engine.checked();
  expect([mismatches, world.children[0].target.scale]).toEqual([[], 1.5]);
});

test('a sprite of a stretched container’s target has the size of the view', () => {
  const panel = contain(stripes(), { scale: { x: 2, y: 0.5 } });
  show(group(panel));
  expect(panel.target.pixelSize).toEqual({ width: 64, height: 16 });
  expect(new Sprite(panel.target.texture).getSize()).toEqual({ width: 32, height: 32 });
});

test('a viewport that renders a tree of its own has it on the same pixels', async () => {
  engine.resize(64, 64, 1.5);
  class Custom extends Viewport {
    override draw(pass) {
      pass.render(this.world);
    }
  }
  const place = { x: 1, y: 3, width: 21, height: 21, scale: 2 };
  show(group(contain(group(), { ...place, viewport: new Custom({ world: stripes() }) })));
  await expectPicture(directly(stripes(), place));
});

describe('scaleMode', () => {
  const board = () => group(...Array.from({ length: 12 }, (_, at) => box(at % 2 ? 'white' : 'red', at * 4, 0, 4, 40)));

  test.each(RATIOS)(
    'nearest gives blocks that are all alike, where they are drawn, at a ratio of %f',
    async (ratio) => {
      engine.resize(64, 64, ratio);
      const world = new Container({ scale: 1 / ratio, children: [board()] });
      const panel = contain(world, { x: 8, width: 30 / ratio, height: 8, shrink: 4, scaleMode: 'nearest' });
      const row = rowOf(await pictureOf(group(panel)), 2).slice(8 * ratio);
      expect(row.slice(0, 31)).toEqual(
        Array.from({ length: 31 }, (_, x) => String(x > 29 ? BLACK : x & 4 ? WHITE : RED)),
      );
    },
  );

  test('can be changed without a redraw, and outlasts a new target', async () => {
    const panel = contain(board(), { shrink: 4 });
    const smooth = await pictureOf(group(panel));
    expect(panel.scaleMode).toBe('linear');
    panel.scaleMode = 'nearest';
    expect(drawnByFrame()).toEqual(['window']);
    expect(difference(await engine.window.read(), smooth)).not.toBeNull();
    panel.antialias = false;
    engine.frame();
    await expectPicture(directly(board(), { width: 32, height: 32 }));
  });
});
