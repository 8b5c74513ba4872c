import { pathToFileURL } from 'node:url';
import {
  BrowserAdapter,
  CanvasSource,
  detectAvif,
  detectMp4,
  detectOgv,
  detectWebm,
  detectWebp,
  DOMAdapter,
  extensions,
  ExtensionType,
  ImageSource,
  loadTextures,
  webworkerExt,
} from 'pixi.js';
import type { Adapter } from 'pixi.js';
import { backCanvasElements } from './canvasElements';
import { NodeFontFace, NodeFontFaceSet } from './fonts';
import { decodeImage } from './images';
import { readFile, toPath } from './readFile';
import { skia } from './skia';

/** Has Pixi take its canvases, images, fonts and files from Node. With no WebGL, it picks its Canvas 2D renderer. */
export function adaptPixi(): void {
  const hasPage = typeof document !== 'undefined';
  if (hasPage) backCanvasElements(HTMLCanvasElement);
  else {
    // What Pixi loads in a worker, since the browser's systems need a page.
    const extension = { type: ExtensionType.Environment, name: 'node', priority: 1 };
    extensions.add({ extension, test: () => true, load: webworkerExt.load });
  }

  const createCanvas = (width?: number, height?: number): unknown =>
    hasPage ? BrowserAdapter.createCanvas(width || 1, height || 1) : skia.createCanvas(width || 1, height || 1);
  const { constructor: Context } = skia.createCanvas(1, 1).getContext('2d');
  const fonts = new NodeFontFaceSet();
  DOMAdapter.set({
    ...BrowserAdapter,
    createCanvas,
    createImage: () => new skia.Image(),
    getCanvasRenderingContext2D: () => Context,
    getWebGLRenderingContext: () => undefined,
    getBaseUrl: () => pathToFileURL(`${process.cwd()}/`).href,
    getFontFaceSet: () => fonts,
    fetch: fetchOrRead,
  } as unknown as Adapter);

  const globals: Record<string, unknown> = globalThis;
  globals.createImageBitmap ??= decodeImage;
  globals.FontFace ??= NodeFontFace;
  globals.ImageData ??= skia.ImageData;
  // Their tests need a browser's elements.
  for (const format of [detectAvif, detectWebp]) format.test = async () => true;
  for (const format of [detectMp4, detectOgv, detectWebm]) format.test = async () => false;
  loadTextures.config!.preferWorkers = false;
  recognize(CanvasSource, skia.createCanvas(1, 1).constructor);
  recognize(ImageSource, skia.Image);
}

/** Lets `Texture.from` take instances of a class. */
function recognize(Source: { test(resource: unknown): boolean }, Resource: Function): void {
  const { test } = Source;
  Source.test = (resource) => resource instanceof Resource || test(resource);
}

async function fetchOrRead(location: RequestInfo, options?: RequestInit): Promise<Response> {
  if (typeof location !== 'string' || /^(https?|data|blob):/.test(location)) return fetch(location, options);
  return new Response(await readFile(toPath(location)));
}
