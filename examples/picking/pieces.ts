import { Color, Texture, type Size } from 'pixi.js';
import { Piece } from './Piece';

const COUNT = 60;
const OUTLINES = {
  ring: 'M4 64a60 60 0 1 0 120 0a60 60 0 1 0-120 0zM32 64a32 32 0 1 0 64 0a32 32 0 1 0-64 0z',
  star: 'M64 4l17 38 42 4-31 28 9 41-37-21-37 21 9-41-31-28 42-4z',
  frame: 'M14 14h100v100h-100zM36 36h56v56h-56z',
  cross: 'M48 6h32v42h42v32h-42v42h-32v-42h-42v-32h42z',
};

function paint(outline: string): Texture {
  const context = new OffscreenCanvas(256, 256).getContext('2d')!;
  Object.assign(context, { fillStyle: 'white', strokeStyle: '#777', lineWidth: 3 }).scale(2, 2);
  context.fill(new Path2D(outline), 'evenodd');
  context.stroke(new Path2D(outline));
  return Texture.from(context.canvas.transferToImageBitmap());
}

/** Pieces in a spiral. The one at index N has the ID N + 1, which leaves 0 for the background. */
export function createPieces({ width, height }: Size): Piece[] {
  const kinds = Object.entries(OUTLINES).map(([name, outline]) => ({ name, texture: paint(outline) }));
  return Array.from({ length: COUNT }, (_, index) => {
    const { name, texture } = kinds[index % kinds.length];
    const piece = new Piece(index + 1, texture);
    const [angle, reach] = [index * 0.9, 0.4 * Math.sqrt(index / COUNT)];
    piece.label = `${name} ${index + 1}`;
    piece.position.set(width * (0.5 + reach * Math.cos(angle)), height * (0.5 + reach * Math.sin(angle)));
    piece.scale = (90 + ((index * 37) % 60)) * Math.min(Math.min(width, height) / 600, 1);
    piece.rotation = angle;
    piece.tint = new Color({ h: (index * 47) % 360, s: 65, l: 62 });
    return piece;
  });
}
