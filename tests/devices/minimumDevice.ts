import { backend } from '../support/engine';

const GL_LIMITS = {
  MAX_TEXTURE_SIZE: 2048,
  MAX_RENDERBUFFER_SIZE: 2048,
  MAX_DRAW_BUFFERS: 4,
  MAX_COLOR_ATTACHMENTS: 4,
  MAX_SAMPLES: 4,
  MAX_TEXTURE_IMAGE_UNITS: 16,
  MAX_VERTEX_ATTRIBS: 16,
  MAX_VARYING_VECTORS: 15,
};

/** The WebGL extensions that contexts made from now on have. The first is for the tests' own use. */
export const extensions = new Set(['WEBGL_lose_context']);

/** Leaves this page with the least that the backend's specification allows, and no optional feature. */
export const limitDevice = () => (backend === 'webgl' ? limitWebGl() : limitWebGpu());

function wrap(object, name, wrapper) {
  const original = object[name];
  object[name] = function (...args) {
    return wrapper(() => original.apply(this, args), ...args);
  };
}

/** A browser leaves off an extension that nobody asks for. It would allow more than the limits, so these are checked. */
function limitWebGl() {
  const gl = WebGL2RenderingContext.prototype;
  const limits = new Map(Object.entries(GL_LIMITS).map(([name, value]) => [gl[name], value]));
  wrap(gl, 'getParameter', (proceed, name) => limits.get(name) ?? proceed());
  wrap(gl, 'getExtension', (proceed, name) => (extensions.has(name) ? proceed() : null));
  const hold = (method, limit, amountOf) =>
    wrap(gl, method, (proceed, ...args) => {
      if (amountOf(...args) > GL_LIMITS[limit]) console.error(`${method} goes over ${limit}`);
      return proceed();
    });
  const count = (source, pattern) => source.match(pattern)?.length ?? 0;
  hold('drawBuffers', 'MAX_DRAW_BUFFERS', (buffers) => buffers.length);
  hold('activeTexture', 'MAX_TEXTURE_IMAGE_UNITS', (unit) => unit - gl.TEXTURE0 + 1);
  hold('enableVertexAttribArray', 'MAX_VERTEX_ATTRIBS', (location) => location + 1);
  hold('texImage2D', 'MAX_TEXTURE_SIZE', (...args) => (args.length > 6 ? Math.max(args[3], args[4]) : 0));
  hold('shaderSource', 'MAX_DRAW_BUFFERS', (_, source) => count(source, /location *= *\d+\) *out /g));
  hold('shaderSource', 'MAX_VARYING_VECTORS', (_, source) => count(source, /\bout \w+ \w+;/g));
}

/** A device that is asked for nothing has just the defaults, and enforces them. */
async function limitWebGpu() {
  const plain = await (await navigator.gpu.requestAdapter()).requestDevice();
  const { limits, features } = plain;
  wrap(navigator.gpu, 'requestAdapter', async (proceed) =>
    Object.defineProperties(await proceed(), { limits: { value: limits }, features: { value: features } }),
  );
  plain.destroy();
}
