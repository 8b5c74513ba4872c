import { readFile } from 'node:fs/promises';
import type { Pixels } from '@oriel/core';
import { DOMAdapter } from 'pixi.js';

const MAX_SIDE = 8192;
const MIN_CELL = 96;
const GAP = 12;
const LABEL_HEIGHT = 22;

/** Lays pictures out in a grid, each over its name. A very large sheet is shrunk to fit. */
export async function drawSheet(pictures: readonly { name: string; output: string }[], size: number): Promise<Pixels> {
  const columns = Math.ceil(Math.sqrt(pictures.length));
  const cell = Math.max(size, MIN_CELL);
  const step = { x: cell + GAP, y: size + LABEL_HEIGHT + GAP };
  const full = [columns * step.x + GAP, Math.ceil(pictures.length / columns) * step.y + GAP];
  const scale = Math.min(1, MAX_SIDE / Math.max(...full));
  const [width, height] = full.map((side) => Math.round(side * scale));

  const context = DOMAdapter.get().createCanvas(width, height).getContext('2d')!;
  context.fillStyle = '#1b1e27';
  context.fillRect(0, 0, width, height);
  context.scale(scale, scale);
  Object.assign(context, { font: '12px sans-serif', textAlign: 'center', imageSmoothingQuality: 'high' });
  for (const [index, { name, output }] of pictures.entries()) {
    const middle = GAP + (index % columns) * step.x + cell / 2;
    const left = Math.round(middle - size / 2);
    const top = GAP + Math.floor(index / columns) * step.y;
    context.fillStyle = '#2a2f3d';
    context.fillRect(left, top, size, size);
    const image = await createImageBitmap(new Blob([await readFile(output)]));
    const shrink = Math.max(1, image.width / size, image.height / size);
    const [across, down] = [image.width / shrink, image.height / shrink];
    context.drawImage(image, left + Math.round((size - across) / 2), top + Math.round((size - down) / 2), across, down);
    context.fillStyle = '#d5d9e4';
    context.fillText(name, middle, top + size + LABEL_HEIGHT - 5, cell);
  }
  return { data: context.getImageData(0, 0, width, height).data, width, height };
}
