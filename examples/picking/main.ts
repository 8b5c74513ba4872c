import { AttachmentViewer, ShaderPass } from 'oriel/core';
import { drawViewport, prepareViewport, showViewport, Viewport } from 'oriel/scene2d';
import { Container, Sprite, type PointData } from 'pixi.js';
import { control, find, messageOf, setText } from '../shared/dom';
import { confine } from '../shared/motion';
import { createEngine } from '../shared/page';
import glsl from './outline.glsl?raw';
import wgsl from './outline.wgsl?raw';
import type { Piece } from './Piece';
import { createPieces } from './pieces';

/** How far inside the canvas a piece's middle stays, so that it can be picked up again. */
const MARGIN = 8;

const engine = await createEngine({ clearColor: '#15171c' });

const pieces = createPieces(engine.window.size);
const viewport = new Viewport({ world: new Container({ children: [...pieces] }) });
const board = engine.createRenderTarget({
  ...engine.window.size,
  label: 'board',
  attachments: { color: {}, id: { format: 'r32uint' } },
  passive: true,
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
  if (width === 0 || height === 0) return;
  for (const piece of pieces)
    piece.position.set((piece.x * width) / board.size.width, (piece.y * height) / board.size.height);
  for (const target of [board, outlined]) target.resize(width, height);
  ids.setSize(width, height);
  outline.uniforms.set('width', 3 * engine.window.scale);
});

/** Reads the one pixel under the pointer, without blocking. */
async function idAt({ offsetX, offsetY }: PointerEvent): Promise<number> {
  const [x, y] = [Math.floor(offsetX * board.scale), Math.floor(offsetY * board.scale)];
  if (board.version === 0 || x < 0 || y < 0 || x >= board.pixelSize.width || y >= board.pixelSize.height) return 0;
  const { data } = await board.read({ attachment: 'id', region: { x, y, width: 1, height: 1 } });
  return data[0];
}

let latest: PointerEvent | undefined;
async function pick(event: PointerEvent): Promise<Piece | undefined> {
  latest = event;
  const id = event.type === 'pointerleave' ? 0 : await idAt(event);
  // The pointer may have moved on, or left, during the read.
  if (event === latest) {
    outline.uniforms.set('picked', id);
    setText(find('#picked'), pieces[id - 1]?.label ?? 'nothing');
  }
  return pieces[id - 1];
}

let drag: { piece: Piece; x: number; y: number; pointerId: number; start: PointData } | undefined;
engine.canvas.addEventListener('pointerdown', async (event) => {
  const { pointerId, offsetX, offsetY, button } = event;
  if (button !== 0 || drag) return;
  engine.canvas.setPointerCapture(pointerId);
  const piece = await pick(event);
  if (piece && engine.canvas.hasPointerCapture(pointerId))
    drag = { piece, x: piece.x - offsetX, y: piece.y - offsetY, pointerId, start: piece.position.clone() };
});
engine.canvas.addEventListener('pointermove', (event) => {
  const { pointerId, offsetX, offsetY, buttons } = event;
  if (pointerId === drag?.pointerId)
    drag.piece.position = confine({ x: drag.x + offsetX, y: drag.y + offsetY }, { x: 0, y: 0, ...board.size }, MARGIN);
  else if (!buttons) void pick(event);
});
engine.canvas.addEventListener('pointercancel', ({ pointerId }) => {
  if (pointerId === drag?.pointerId) drag.piece.position = drag.start;
});
engine.canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
  if (pointerId === drag?.pointerId) drag = undefined;
});
engine.canvas.addEventListener('pointerleave', pick);

control('#ids', ({ checked }) => (ids.visible = checked));
engine.on('frame', () => {
  setText(find('#board'), board.version);
  setText(find('#outline'), outlined.version);
});
engine.start();

const source = { glsl, wgsl };
import.meta.hot?.accept(['./outline.glsl?raw', './outline.wgsl?raw'], ([newGlsl, newWgsl]) => {
  Object.assign(source, { glsl: newGlsl?.default ?? source.glsl, wgsl: newWgsl?.default ?? source.wgsl });
  setText(find('#problem'), '');
  outline.setSource(source).catch((error) => setText(find('#problem'), messageOf(error)));
});
