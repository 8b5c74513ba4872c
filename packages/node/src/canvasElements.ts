import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import { skia } from './skia';

const backings = new WeakMap<object, { canvas: Canvas; context: SKRSContext2D }>();

/** Gives the canvas elements of a simulated page, such as jsdom's, real pixels. They stay nodes of that page. */
export function backCanvasElements({ prototype }: typeof HTMLCanvasElement): void {
  for (const side of ['width', 'height'] as const) {
    const { get, set } = Object.getOwnPropertyDescriptor(prototype, side)!;
    Object.defineProperty(prototype, side, {
      configurable: true,
      get,
      set(this: HTMLCanvasElement, length: number) {
        set!.call(this, length);
        const backing = backings.get(this);
        if (backing) backing.canvas[side] = this[side] || 1;
      },
    });
  }
  Object.assign(prototype, {
    getContext(this: HTMLCanvasElement, kind: string) {
      return kind === '2d' ? backingOf(this).context : null;
    },
    toDataURL(this: HTMLCanvasElement, ...options: Parameters<Canvas['toDataURL']>) {
      return backingOf(this).canvas.toDataURL(...options);
    },
    toBlob(this: HTMLCanvasElement, ...options: Parameters<Canvas['toBlob']>) {
      backingOf(this).canvas.toBlob(...options);
    },
  });
}

function backingOf(element: HTMLCanvasElement): { canvas: Canvas; context: SKRSContext2D } {
  let backing = backings.get(element);
  if (backing) return backing;
  const canvas = skia.createCanvas(element.width || 1, element.height || 1);
  const context = canvas.getContext('2d');
  for (const name of ['drawImage', 'createPattern'] as const) {
    const method = context[name];
    Object.defineProperty(context, name, {
      value: (image: object, ...rest: unknown[]) =>
        Reflect.apply(method, context, [image instanceof HTMLCanvasElement ? backingOf(image).canvas : image, ...rest]),
    });
  }
  backings.set(element, (backing = { canvas, context }));
  return backing;
}
