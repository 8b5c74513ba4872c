import type { RectangleLike, Renderer, TextureSource, WebGLRenderer, WebGPURenderer } from 'pixi.js';

/** Sends an area of a texture that has four bytes, or four floats, for each texel. They are stored as they are given. */
export function writeTexels(
  renderer: Renderer,
  source: TextureSource,
  texels: Uint8Array<ArrayBuffer> | Float32Array<ArrayBuffer>,
  { x, y, width, height }: RectangleLike,
): void {
  if (renderer.name === 'webgpu') {
    const { gpu, texture } = renderer as WebGPURenderer;
    const to = { texture: texture.getGpuSource(source), origin: { x, y } };
    return gpu.device.queue.writeTexture(to, texels, { bytesPerRow: texels.byteLength / height }, { width, height });
  }
  const gl = bindForUpload(renderer, source, false);
  const type = texels instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE;
  gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, type, texels);
}

/**
 * Sends an area of a canvas to the same area of a texture, premultiplied. The program never sees its pixels, which a
 * browser's privacy mode would replace with noise.
 * @internal
 */
export function writeCanvas(
  renderer: Renderer,
  source: TextureSource,
  canvas: HTMLCanvasElement,
  { x, y, width, height }: RectangleLike,
): void {
  if (renderer.name === 'webgpu') {
    const { gpu, texture } = renderer as WebGPURenderer;
    const origin = { x, y };
    const to = { texture: texture.getGpuSource(source), origin, premultipliedAlpha: true };
    return gpu.device.queue.copyExternalImageToTexture({ source: canvas, origin }, to, { width, height });
  }
  const gl = bindForUpload(renderer, source, true);
  const skip = (pixels: number, rows: number): void => {
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, pixels);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, rows);
  };
  skip(x, y);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
  skip(0, 0);
}

function bindForUpload(renderer: Renderer, source: TextureSource, premultiplies: boolean): WebGL2RenderingContext {
  const { gl, texture } = renderer as WebGLRenderer;
  texture.bind(source, 0);
  texture['_activateLocation'](0);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, (texture['_premultiplyAlpha'] = premultiplies));
  return gl;
}
