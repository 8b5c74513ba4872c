import { onTestFinished } from 'vitest';

const CLASSES = ['WebGL2RenderingContext', 'GPUDevice', 'GPUQueue', 'GPUCanvasContext', 'GPUTexture', 'GPUBuffer'];
/** Answered by the page itself, with no word to the GPU. */
const LOCAL = ['constructor', 'isContextLost'];

/** Tells `onCall` of every call of WebGL2 and WebGPU until the test ends. */
export function watchGraphicsApi(onCall: (name: string, subject: object, args: unknown[], result: unknown) => void) {
  for (const { prototype } of CLASSES.flatMap((name) => globalThis[name] ?? [])) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (typeof value !== 'function' || LOCAL.includes(name)) continue;
      prototype[name] = function (...args) {
        const result = value.apply(this, args);
        onCall(name, this, args, result);
        return result;
      };
      onTestFinished(() => void (prototype[name] = value));
    }
  }
}

/** The names of the calls made from now on. */
export function recordCalls() {
  const calls: string[] = [];
  watchGraphicsApi((name) => calls.push(name));
  return calls;
}

/** Returns a function that lists the textures, buffers and the like that were made from now on and not freed. */
export function trackObjects() {
  const live = new Map();
  watchGraphicsApi((name, subject, [first], result) => {
    if (/^create(Texture|Buffer|Framebuffer|Renderbuffer|VertexArray|Shader|Program)$|^fenceSync$/.test(name)) {
      live.set(result, name);
    }
    if (name.startsWith('delete')) live.delete(first);
    if (name === 'destroy') live.delete(subject);
  });
  return () => [...live.values()];
}

export { loseContext } from '../support/loseContext';
