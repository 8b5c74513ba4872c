import type { Engine } from 'oriel/core';
import { VERSION, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import { version } from '../../package.json';

const EXTENSIONS = ['EXT_color_buffer_float', 'EXT_color_buffer_half_float', 'OES_draw_buffers_indexed'];

/** The lines of a report that say what it was run on. */
export function describeDevice({ renderer, window, maxTextureSize }: Engine): string[] {
  const { width, height } = window.pixelSize;
  return [
    `Oriel ${version}, pixi.js ${VERSION}, ${renderer.name}`,
    navigator.userAgent,
    ...(renderer.name === 'webgl' ? describeWebGl((renderer as WebGLRenderer).gl) : []),
    ...(renderer.name === 'webgpu' ? describeWebGpu((renderer as WebGPURenderer).gpu) : []),
    `${width}×${height} pixels at ratio ${+window.scale.toFixed(3)}, ${window.format}, textures up to ${maxTextureSize}`,
  ];
}

function describeWebGl(gl: WebGL2RenderingContext): string[] {
  const name = gl.getParameter(gl.RENDERER);
  // Chromium and Safari give the real name only by way of an extension.
  const names = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  const missing = EXTENSIONS.filter((extension) => !gl.getSupportedExtensions()?.includes(extension));
  return [
    names ? gl.getParameter(names.UNMASKED_RENDERER_WEBGL) : name,
    `${gl.getParameter(gl.MAX_DRAW_BUFFERS)} draw buffers, lacks ${missing.join(', ') || 'nothing'}`,
  ];
}

function describeWebGpu({ adapter, device: { limits, features } }: WebGPURenderer['gpu']): string[] {
  const { vendor, architecture, description } = adapter.info ?? {};
  return [
    [vendor, architecture, description].filter(Boolean).join(' ') || 'an adapter with no name',
    `${limits.maxColorAttachmentBytesPerSample} bytes a pixel, lacks ${features.has('float32-filterable') ? 'nothing' : 'float32-filterable'}`,
  ];
}
