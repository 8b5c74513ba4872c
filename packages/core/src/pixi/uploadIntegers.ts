import type { UboElement, UboSystem, UniformsSyncCallback } from 'pixi.js';
import type { Hooks } from '../common/Hooks';

interface SyncMaker {
  _generateUboSync(elements: UboElement[]): UniformsSyncCallback;
}

const holdsIntegers = ({ data }: UboElement): boolean => /[iu]32/.test(data.type);

/** Writes the integers of uniform buffers. `pixi.js/unsafe-eval` stores them as floats or throws. */
export function uploadIntegers(system: UboSystem, hooks: Hooks): void {
  hooks.around(system as unknown as SyncMaker, '_generateUboSync', (proceed, args) => {
    const integers = args[0].filter(holdsIntegers);
    args[0] = args[0].filter((element) => !holdsIntegers(element));
    const syncOthers = proceed();
    if (integers.length === 0) return syncOthers;
    return (uniforms: Record<string, number | ArrayLike<number>>, floats: Float32Array, _, start: number) => {
      const words = new Int32Array(floats.buffer, floats.byteOffset, floats.length);
      syncOthers(uniforms, floats, words, start);
      for (const { data, offset, size } of integers) {
        const value = uniforms[data.name!];
        const values = typeof value === 'number' ? [value] : value;
        const width = values.length / data.size!;
        const stride = size / 4 / data.size!;
        for (let at = 0; at < values.length; at++) {
          words[start + offset / 4 + Math.floor(at / width) * stride + (at % width)] = values[at];
        }
      }
    };
  });
}
