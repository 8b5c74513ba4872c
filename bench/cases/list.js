// A list of text rows in a panel, scrolled 7 pixels a frame by moving the container that holds them.
import { Engine } from 'oriel/core';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Text } from 'pixi.js';

export const title = 'Scrolling a list of 10,000 rows, against one of 100';

export const targets = [
  { of: '10,000 rows', over: '100 rows', atMost: 1.25 },
  { of: 'share of the panel drawn', atMost: 0.1 },
];

const [WIDTH, HEIGHT, ROW, STEP] = [320, 600, 24, 7];

export async function run({ host, time, record, checkPicture }) {
  const engine = await Engine.create({ width: 1280, height: 720, antialias: true, clearColor: 'white' });
  host.append(engine.canvas);
  for (const count of [100, 10_000]) {
    const list = new Container();
    for (let row = 0; row < count; row++) {
      list.addChild(
        new Text({ text: `Layer ${row}`, style: { fontFamily: 'DejaVu Sans', fontSize: 14 }, x: 8, y: row * ROW }),
      );
    }
    const viewport = new Viewport({ world: new Container({ children: [list] }) });
    const panel = new ViewportContainer({ engine, viewport, width: WIDTH, height: HEIGHT, clearColor: 'white' });
    showViewport(engine, new Viewport({ world: new Container({ children: [panel] }) }));
    engine.frame();
    await time(`${count.toLocaleString('en')} rows`, () => {
      list.y -= STEP;
      engine.frame();
      return [engine.renderer.gl];
    });
    const drawn = panel.target.lastDraw.areas.reduce((sum, { width, height }) => sum + width * height, 0);
    if (count > 100) record('share of the panel drawn', drawn / (WIDTH * HEIGHT), '');
    const scrolled = await panel.target.read();
    panel.target.invalidate();
    engine.frame();
    checkPicture(`${count} rows are as a whole drawing gives them`, scrolled, await panel.target.read());
    panel.destroy();
    list.destroy({ children: true });
  }
}
