import { CanvasItem, showViewport, stretchLayoutOf, Viewport, type Stretch } from 'oriel/scene2d';
import { Container, Graphics, Text } from 'pixi.js';
import { control, find, messageOf, setText } from '../shared/dom';
import { createEngine } from '../shared/page';

const engine = await createEngine({ resizeTo: find('#window'), antialias: true, clearColor: '#6db3e8' });

// The landscape goes on past the base size, for the aspects that show more of it.
const hills = new Graphics();
for (let x = 0; x < 3000; x += 130) hills.ellipse(x + 30, 150, 90, 45 + (x % 3) * 12).fill('#4f9a5b');
hills.rect(0, 145, 3000, 3000).fill('#3b7d47');
const house = new Graphics({ x: 70, y: 112 })
  .rect(0, 14, 44, 30)
  .fill('#f3e4c2')
  .poly([-6, 14, 22, -8, 50, 14])
  .fill('#b5483a');
house.rect(8, 26, 10, 18).fill('#6b4a2f').circle(32, 28, 5).fill('#5aa9f0');
const sun = new Graphics({ x: 250, y: 50 }).star(0, 0, 12, 26, 19).fill('#ffb84d').circle(0, 0, 16).fill('#ffe27a');
const style = { fontFamily: 'sans-serif', fontSize: 12, fill: 'white' };
const corner = new Text({ text: 'Lives: 3', anchor: 1, style });

let base = { width: 320, height: 180 };
const outline = new CanvasItem({
  draw: (graphics) => graphics.rect(0, 0, base.width, base.height).stroke({ color: 'white', width: 1, alignment: 1 }),
});
const title = new Text({ text: 'The outline is the base size', x: 6, y: 5, style });
const game = new Viewport({ world: new Container({ children: [sun, hills, house, outline, title, corner] }) });
game.input.on('pointerdown', (event) => sun.position.copyFrom(event.global));

function layOut(): void {
  const { logical, screen } = stretchLayoutOf(engine);
  const [x, y, width, height] = [screen.x, screen.y, screen.width, screen.height].map(Math.round);
  corner.position.set(logical.width - 6, logical.height - 5);
  setText(find('#logical'), `${Math.round(logical.width)}×${Math.round(logical.height)}`);
  setText(find('#screen'), `${width}×${height} at ${x}, ${y}`);
}

function applySettings(form: HTMLFormElement): void {
  const { mode, aspect, width, height, factor, integer, across, down } = Object.fromEntries(new FormData(form));
  const size = { width: Number(width), height: Number(height) };
  Object.assign(find('#window').style, { width: `${across}%`, height: `${down}%` });
  try {
    const stretch = { mode, aspect, base: size, factor: Number(factor), integer: !!integer } as Stretch;
    showViewport(engine, game, { stretch });
    setText(find('#problem'), '');
    base = size;
    outline.queueRedraw();
    layOut();
  } catch (error) {
    setText(find('#problem'), messageOf(error));
  }
}

engine.on('resize', layOut);
control('#settings', applySettings);
engine.start();
