import { AttachmentViewer, ShaderPass } from 'oriel/core';
import { drawViewport, prepareViewport, showViewport, Viewport } from 'oriel/scene2d';
import { Container, Sprite } from 'pixi.js';
import { createEngine } from '../shared/page';
import glsl from './outline.glsl?raw';
import wgsl from './outline.wgsl?raw';
import type { Piece } from './Piece';
import { createPieces } from './pieces';

const element = (id: string): HTMLInputElement => document.querySelector(`#${id}`)!;
const engine = await createEngine({ clearColor: '#15171c' });

const pieces = createPieces(engine.window.size);
const viewport = new Viewport({ world: new Container({ children: [...pieces] }) });
const board = engine.createRenderTarget({
  ...engine.window.size,
  label: 'board',
  attachments: { color: {}, id: { format: 'r32uint' } },
  prepare: () => prepareViewport(viewport, engine),
  draw: (_, pass) => drawViewport(viewport, pass),
});

const outline = await ShaderPass.create(engine, {
  label: 'outline',
  source: { glsl, wgsl },
  inputs: { picture: board.texture, ids: board.attachments.id },
  uniforms: { picked: { type: 'u32' }, width: { type: 'f32', value: 3 * board.scale } },
});
const outlined = outline.createTarget(engine.window.size);

const ids = new AttachmentViewer({ target: board, attachment: 'id', visible: false });
showViewport(engine, new Viewport({ world: new Container({ children: [new Sprite(outlined.texture), ids] }) }));
engine.on('resize', () => {
  const { width, height } = engine.window.size;
  for (const target of [board, outlined]) target.resize(width, height);
  ids.setSize(width, height);
  outline.uniforms.set('width', 3 * engine.window.scale);
});

/** Reads the one pixel under the pointer, without blocking. */
async function pick({ offsetX, offsetY }: PointerEvent): Promise<Piece | undefined> {
  const [x, y] = [Math.floor(offsetX * board.scale), Math.floor(offsetY * board.scale)];
  if (board.version === 0 || x < 0 || y < 0 || x >= board.pixelSize.width || y >= board.pixelSize.height) return;
  const { data } = await board.read({ attachment: 'id', region: { x, y, width: 1, height: 1 } });
  const piece = pieces[data[0] - 1];
  outline.uniforms.set('picked', data[0]);
  element('picked').value = piece?.label ?? 'nothing';
  return piece;
}

let drag: { piece: Piece; x: number; y: number } | undefined;
engine.canvas.addEventListener('pointerdown', async (event) => {
  const { pointerId, offsetX, offsetY } = event;
  engine.canvas.setPointerCapture(pointerId);
  const piece = await pick(event);
  if (piece && engine.canvas.hasPointerCapture(pointerId)) drag = { piece, x: piece.x - offsetX, y: piece.y - offsetY };
});
engine.canvas.addEventListener('pointermove', (event) => {
  if (drag) drag.piece.position.set(drag.x + event.offsetX, drag.y + event.offsetY);
  else if (!event.buttons) void pick(event);
});
engine.canvas.addEventListener('lostpointercapture', () => (drag = undefined));

element('ids').addEventListener('change', () => (ids.visible = element('ids').checked));
engine.on('frame', () => {
  element('board').value = `${board.version}`;
  element('outline').value = `${outlined.version}`;
});
engine.start();

const source = { glsl, wgsl };
import.meta.hot?.accept(['./outline.glsl?raw', './outline.wgsl?raw'], ([newGlsl, newWgsl]) => {
  Object.assign(source, { glsl: newGlsl?.default ?? source.glsl, wgsl: newWgsl?.default ?? source.wgsl });
  element('problem').textContent = '';
  outline.setSource(source).catch((error: Error) => (element('problem').textContent = error.message));
});
