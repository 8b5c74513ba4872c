// An idle frame should cost nothing for a container in which nothing is going on, though a filter is in view.
import { Engine } from 'oriel/core';
import { loadCurves, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { BlurFilter, Container, Graphics } from 'pixi.js';
import { HEIGHT, WIDTH } from '../workloads/definitions.js';

const COLUMNS = 40;
const SIDE = 24;
/** One frame is too quick for the clock. */
const FRAMES = 20;

const nameFor = (count) => `${FRAMES} idle frames with ${count} containers`;
const colorOf = (index) => 0x400000 + index;
const placeOf = (index) => ({ x: (index % COLUMNS) * SIDE, y: Math.floor(index / COLUMNS) * SIDE });
const square = (side, color) => new Graphics().rect(0, 0, side, side).fill(color);

export const title = 'idle frames with many containers and one blurred node in view';

export const targets = [{ of: nameFor(1000), over: nameFor(10), atMost: 1.25 }];

export async function run({ host, time, check }) {
  // A filter starts this download, and its arrival draws the view once more.
  await loadCurves();
  // The larger goes first, so that it can't gain from code that the other has warmed up.
  for (const count of [1000, 10]) {
    const engine = await Engine.create({ width: WIDTH, height: HEIGHT, preference: 'webgl' });
    host.append(engine.canvas);
    const world = new Container();
    const squares = Array.from({ length: count }, (_, index) => square(SIDE, colorOf(index)));
    squares.forEach((node, index) => {
      const viewport = new Viewport({ world: new Container({ children: [node] }) });
      world.addChild(new ViewportContainer({ engine, viewport, width: SIDE, height: SIDE })).position = placeOf(index);
    });
    const blur = new BlurFilter({ strength: 4 });
    world.addChild(Object.assign(square(80, 'white'), { x: 1100, y: 100, filters: [blur] }));
    showViewport(engine, new Viewport({ world }));
    engine.frame();

    const { version } = engine.window;
    await time(nameFor(count), () => {
      for (let frame = 0; frame < FRAMES; frame++) engine.frame();
    });
    check(`with ${count}, idle frames draw nothing`, engine.window.version === version);

    const readColors = async () => {
      const { data } = await engine.window.read();
      return ({ x, y }) => new DataView(data.buffer).getUint32((y * WIDTH + x) * 4) >>> 8;
    };
    const besideBlur = { x: 1098, y: 140 };
    const before = await readColors();
    const isRight = squares.every((_, index) => before(placeOf(index)) === colorOf(index));
    check(`with ${count}, each container and the blur are shown`, isRight && before(besideBlur) > 0);

    squares.at(-1).visible = false;
    blur.strength = 0;
    engine.frame();
    const after = await readColors();
    check(`with ${count}, edits show in the next frame`, after(placeOf(count - 1)) === 0 && after(besideBlur) === 0);
    engine.destroy();
  }
}
