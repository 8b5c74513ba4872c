import { type RenderTarget } from 'oriel/core';
import { renderPreview } from 'oriel/editor-preview';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Matrix, Sprite, Text, Texture } from 'pixi.js';
import { createEngine } from '../shared/page';
import { createClock, createLevel, LEVEL_SIZE, PALETTES } from './scenes';

const input = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;
const engine = await createEngine({ clearColor: '#15171c', antialias: true });

function caption(text: string, x: number, y: number): Text {
  return new Text({ text, x, y: y - 20, style: { fontFamily: 'system-ui', fontSize: 12, fill: '#8f97a6' } });
}

/** Adds a captioned view of `world` to `parent`. */
function addPanel(parent: Container, label: string, world: Container, area: number[], canvasTransform?: Matrix): void {
  const [x, y, width, height] = area;
  const viewport = new Viewport({ world, canvasTransform });
  const panel = new ViewportContainer({ engine, viewport, label, x, y, width, height, clearColor: '#1e2128' });
  parent.addChild(caption(label, x, y), panel);
}

const { level, hero } = createLevel(PALETTES[0]);
const { clock, hand } = createClock();

const dock = new Container();
addPanel(dock, 'close-up', level, [12, 32, 232, 96], new Matrix().translate(-90, -266).scale(1.6, 1.6));
addPanel(dock, 'clock', clock, [68, 156, 120, 120]);

const ui = new Container();
addPanel(ui, 'level', level, [16, 36, LEVEL_SIZE.width, LEVEL_SIZE.height]);
addPanel(ui, 'minimap', level, [672, 36, 256, 160], new Matrix().scale(0.4, 0.4));
addPanel(ui, 'dock', dock, [672, 232, 256, 288]);
showViewport(engine, new Viewport({ world: ui }));

ui.addChild(caption('thumbnails', 16, 472));
for (const [index, palette] of PALETTES.entries()) {
  const scene = createLevel(palette).level;
  const frame = { x: 190, y: 0, width: 400, height: 400 };
  const { data, width } = await renderPreview(engine, scene, { size: 192, frame });
  const texture = Texture.from(await createImageBitmap(new ImageData(data, width)));
  ui.addChild(new Sprite({ texture, x: 16 + index * 108, y: 472, scale: 0.5 }));
  scene.destroy({ children: true, context: true });
}

const rows = new Map<RenderTarget, HTMLTableRowElement>();
engine.on('frame', () => {
  for (const target of engine.renderTargets) {
    const { label, updateMode, version, lastDraw } = target;
    const row = rows.get(target) ?? document.querySelector('tbody')!.insertRow();
    rows.set(target, row);
    row.classList.toggle('drawn', lastDraw?.frame === engine.frameNumber);
    for (const [column, value] of [
      label,
      updateMode,
      `${version}`,
      (lastDraw?.reason === 'changed' ? lastDraw.causes[0] : lastDraw?.reason) ?? '',
    ].entries()) {
      const cell = row.cells[column] ?? row.insertCell();
      if (cell.textContent !== value) cell.textContent = value;
    }
  }
});
engine.on('update', (deltaMs) => {
  if (input('run').checked) hand.rotation += deltaMs / 600;
  hero.x = input('hero').valueAsNumber;
  engine.showRepaints = input('repaints').checked;
});
engine.start();
