import { drawViewport, Path, prepareViewport, Viewport } from 'oriel/scene2d';
import { FillGradient, Graphics, GraphicsPath, Matrix, Sprite, Texture } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { createStage, group } from '../drawing/stage';
import { createRandom } from '../random-edit/random';
import { ICON_PATHS, randomPaths } from '../scene-files/pathCases';
import { backend } from '../support/engine';
import { box, difference, patternTexture } from '../support/pixels';
import { coverageByBrowser, lookingAt, unlikeBrowser } from './likeBrowser';

const SIDE = 96;
const size = { width: SIDE, height: SIDE };
const stages = { [backend]: await createStage(size) };
// Canvas 2D is the same beside either GPU backend, so once is enough.
if (backend === 'webgl') stages.canvas = await createStage({ ...size, preference: 'canvas' });

const CAPS = ['butt', 'round', 'square'];
const JOINS = ['miter', 'round', 'bevel'];
const DASHES = [[], [3, 1.5], [0, 2.3], [], [4, 1, 1]];

const pen = (
  context,
  { width: lineWidth, cap: lineCap = 'butt', join: lineJoin = 'miter', dash = [], dashOffset = 0 },
) => {
  Object.assign(context, { lineWidth, lineCap, lineJoin, lineDashOffset: dashOffset }).setLineDash(dash);
  return context;
};

describe.each(Object.entries(stages))('with %s', (name, { engine, show, read }) => {
  async function expectLikeBrowser(node, transform, draw, message?) {
    show(group(node), transform);
    expect.soft(unlikeBrowser(await read(), coverageByBrowser(engine.window, transform, draw)), message).toBeNull();
    if (name !== 'canvas') expect(engine.window.painter.isMultisampled).toBe(false);
  }

  test('seeded paths of every command, rule, cap, join and dash are drawn as Path2D draws them', async () => {
    const random = createRandom(5);
    for (const [at, d] of [...ICON_PATHS.slice(0, 8), ...randomPaths(7, 22)].entries()) {
      const tilt = at % 3 ? {} : { rotation: at, skew: at % 2 ? 0.6 : 0 };
      const transform = lookingAt(SIDE, { x: 12, y: 12 }, 3.7, tilt);
      const fillRule = at % 2 ? 'nonzero' : 'evenodd';
      await expectLikeBrowser(
        new Path({ d, fill: 'white', fillRule }),
        transform,
        (context) => context.fill(new Path2D(d), fillRule),
        `${d}, ${fillRule}`,
      );
      const stroke = {
        width: random.pick([0.4, 1, 2]),
        cap: random.pick(CAPS),
        join: random.pick(JOINS),
        dash: DASHES[at % 5],
        dashOffset: random.int(-3, 3),
      };
      const draw = (context) => Object.assign(pen(context, stroke), { globalAlpha: 0.5 }).stroke(new Path2D(d));
      await expectLikeBrowser(
        new Path({ d, stroke: { ...stroke, color: '#ffffff80' } }),
        transform,
        draw,
        `${d}, ${JSON.stringify(stroke)}`,
      );
    }
  });

  /** Each is the same calls to a graphic and to the browser. */
  const COMMANDS = {
    curves: (to) => (
      to.moveTo(0, 0),
      to.bezierCurveTo(900, -600, 300, 1400, 1000, 200),
      to.quadraticCurveTo(400, -900, -300, 300)
    ),
    'an arc': (to) => (to.moveTo(-400, 0), to.lineTo(0, 0), to.arc(-700, 0, 700, 0, 4, false), to.closePath()),
    'an arc backwards': (to) => to.arc(0, 500, 500, -Math.PI / 2, 1, true),
    'an arc between tangents': (to) => (
      to.moveTo(-600, 400),
      to.lineTo(-300, 0),
      to.arcTo(0, -400, 600, 400, 750),
      to.lineTo(800, 900)
    ),
    'a star that crosses itself': (to) =>
      [0, 2, 4, 1, 3].forEach((point) =>
        to[point ? 'lineTo' : 'moveTo'](
          600 * Math.sin(point * 0.4 * Math.PI),
          600 - 600 * Math.cos(point * 0.4 * Math.PI),
        ),
      ),
  };

  test.each(Object.keys(COMMANDS))(
    'a Graphics with %s matches from 1% to 10,000%, turned and skewed too',
    async (kind) => {
      const trace = (context) => (context.beginPath(), COMMANDS[kind](context), context);
      for (const [zoom, tilt] of [[0.01], [0.05, { rotation: 1 }], [0.3, { skew: 0.8 }], [4], [100, { rotation: 2 }]]) {
        const transform = lookingAt(SIDE, { x: 0, y: 0 }, zoom, tilt);
        await expectLikeBrowser(
          trace(new Graphics()).fill('white'),
          transform,
          (context) => trace(context).fill(),
          `filled at ${zoom}`,
        );
        const style = { width: 14 / zoom ** 0.6, join: 'round', cap: 'square' };
        await expectLikeBrowser(
          trace(new Graphics()).stroke({ ...style, color: 'white' }),
          transform,
          (context) => pen(trace(context), style).stroke(),
          `stroked at ${zoom}`,
        );
      }
    },
  );

  test('a hole is round at 3,200%, whether it is cut or found by Pixi', async () => {
    const d = 'M-60 -40H60V60H-60Z M-20 20A20 20 0 1 1 20 20A20 20 0 1 1 -20 20Z';
    const draw = (context) => context.fill(new Path2D(d), 'evenodd');
    for (const zoom of [0.6, 32]) {
      const transform = lookingAt(SIDE, { x: 14.14, y: 5.86 }, zoom);
      await expectLikeBrowser(
        new Graphics().rect(-60, -40, 120, 100).fill('white').circle(0, 20, 20).cut(),
        transform,
        draw,
        'cut',
      );
      await expectLikeBrowser(new Graphics().path(new GraphicsPath(d, true)).fill('white'), transform, draw, 'found');
    }
  });

  test.each([0, 1])(
    'a stroke with an alignment of %d lies on one side, whichever way its shape runs',
    async (alignment) => {
      const [points, outline] = [[0, 0, 60, 10, 20, 50], new Path2D('M0 0L60 10L20 50Z')];
      for (const corners of [points, [20, 50, 60, 10, 0, 0]]) {
        const node = new Graphics().poly(corners).stroke({ color: 'white', width: 4, alignment });
        await expectLikeBrowser(node, lookingAt(SIDE, { x: 26, y: 22 }, 1.2), (context) => {
          pen(context, { width: 8 }).stroke(outline);
          Object.assign(context, { globalCompositeOperation: alignment ? 'destination-in' : 'destination-out' }).fill(
            outline,
          );
        });
      }
    },
  );

  test('the shapes of one translucent fill or stroke are not darker where they overlap', async () => {
    const node = new Graphics().circle(30, 40, 25).circle(60, 40, 25).fill('#ffffff80');
    node.moveTo(10, 70).lineTo(80, 90).moveTo(10, 90).lineTo(80, 70).stroke({ color: '#ffffff80', width: 6 });
    await expectLikeBrowser(node, new Matrix(), (context) => {
      context.globalAlpha = 128 / 255;
      context.fill(new Path2D('M5 40a25 25 0 1 1 50 0a25 25 0 1 1 -50 0M35 40a25 25 0 1 1 50 0a25 25 0 1 1 -50 0'));
      pen(context, { width: 6 }).stroke(new Path2D('M10 70L80 90M10 90L80 70'));
    });
  });

  test('a gradient fills and strokes a curve', async () => {
    const d = 'M10 10C120 0 60 60 86 86Q0 90 10 10Z';
    const colorStops = [
      { offset: 0, color: '#200000' },
      { offset: 1, color: 'red' },
    ];
    const fill = new FillGradient({ start: { x: 0, y: 0 }, end: { x: 96, y: 0 }, colorStops, textureSpace: 'global' });
    const paint = (context) => {
      const gradient = context.createLinearGradient(0, 0, 96, 0);
      for (const { offset, color } of colorStops) gradient.addColorStop(offset, color);
      return Object.assign(pen(context, { width: 6 }), { fillStyle: gradient, strokeStyle: gradient });
    };
    await expectLikeBrowser(new Graphics().path(new GraphicsPath(d)).fill(fill), new Matrix(), (context) =>
      paint(context).fill(new Path2D(d)),
    );
    await expectLikeBrowser(new Path({ d, stroke: { color: fill, width: 6 } }), new Matrix(), (context) =>
      paint(context).stroke(new Path2D(d)),
    );
  });

  test.each(['a Graphics', 'a Path'])('%s as a mask is exact at any zoom, inside another too', async (kind) => {
    const d = 'M0 0C900 -600 300 1400 1000 200Q400 -900 0 0Z';
    for (const [zoom, tilt] of [[0.06], [1, { rotation: 1, skew: 0.4 }], [100]]) {
      const mask = kind === 'a Path' ? new Path({ d, fill: 'white' }) : new Graphics().path(new GraphicsPath(d)).fill();
      const inner = Object.assign(group(box('white', -2000, -2000, 4000), mask), { mask });
      const outerMask = new Graphics().ellipse(0, 0, 40 / zoom, 25 / zoom).fill();
      await expectLikeBrowser(
        Object.assign(group(inner, outerMask), { mask: outerMask }),
        lookingAt(SIDE, { x: 0, y: 0 }, zoom, tilt),
        (context) => {
          context.fill(new Path2D(d));
          context.globalCompositeOperation = 'destination-in';
          context.ellipse(0, 0, 40 / zoom, 25 / zoom, 0, 0, 7);
          context.fill();
        },
        `at ${zoom}`,
      );
    }
  });

  test("a stroke with scaling: 'screen' has its width and its dashes in the view's units", async () => {
    const stroke = { width: 3, dash: [9, 5], cap: 'round' };
    engine.resize(SIDE, SIDE, 1.5);
    for (const [x, y] of [
      [0.05, 0.05],
      [1, 3],
      [40, 40],
    ]) {
      const [width, height] = [70 / x, 60 / y];
      show(
        group(
          new Path({
            d: `M0 0H${width}Q${width} ${height} 0 ${height}`,
            stroke: { ...stroke, color: 'white', scaling: 'screen' },
          }),
        ),
        new Matrix(x, 0, 0, y, 10, 10),
      );
      const expected = coverageByBrowser(engine.window, undefined, (context) =>
        pen(context, stroke).stroke(new Path2D('M10 10H80Q80 70 10 70')),
      );
      expect(unlikeBrowser(await read(), expected)).toBeNull();
    }
  });

  test('a texture fills a curve as it fills a rectangle', async () => {
    const fill = { texture: patternTexture(), textureSpace: 'global' };
    show(group(new Graphics().rect(0, 0, SIDE, SIDE).fill(fill)));
    const whole = await read();
    show(group(new Graphics().moveTo(-40, -40).bezierCurveTo(600, -90, 90, 600, -40, 150).fill(fill)));
    expect(difference(await read(), whole)).toBeNull();
  });
});

test("without antialias, a Graphics is Pixi's triangles, and a Path is still smooth", async () => {
  const { engine, drawWithPixi } = stages[backend];
  const draw = (world) => {
    const viewport = new Viewport({ world });
    const target = engine.createRenderTarget({
      ...size,
      antialias: false,
      clearColor: 'black',
      prepare: () => prepareViewport(viewport, engine),
      draw: (_, pass) => drawViewport(viewport, pass),
    });
    target.ensureDrawn();
    return target.read({ premultiplied: true }).finally(() => target.destroy());
  };
  const d = 'M10 10C120 0 60 60 86 86Q0 90 10 10Z';
  const build = () =>
    group(
      new Sprite({ texture: Texture.WHITE, tint: 0, ...size }),
      new Graphics().path(new GraphicsPath(d)).fill('white'),
    );
  expect(difference(await draw(build()), await drawWithPixi(build(), undefined, { antialias: false }))).toBeNull();
  const expected = coverageByBrowser(engine.window, undefined, (context) => context.fill(new Path2D(d)));
  expect(unlikeBrowser(await draw(group(new Path({ d, fill: 'white' }))), expected)).toBeNull();
  expect(unlikeBrowser(await draw(build()), expected), 'the judge tells jagged edges').not.toBeNull();
  expect(
    unlikeBrowser(await draw(group(new Path({ d, fill: 'white', x: 0.4, y: 0.3 }))), expected),
    'and a shift',
  ).not.toBeNull();
});
