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
  const { gl, texture } = renderer as WebGLRenderer;
  const type = texels instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE;
  texture.bind(source, 0);
  texture['_activateLocation'](0);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, (texture['_premultiplyAlpha'] = false));
  gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, type, texels);
}
