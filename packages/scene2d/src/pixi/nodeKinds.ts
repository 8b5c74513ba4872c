import {
  buildContextBatches,
  GpuGraphicsContext,
  RendererType,
  Texture,
  updateTextBounds,
  type AbstractText,
  type BatchableSprite,
  type BitmapText,
  type Container,
  type Graphics,
  type GraphicsContext,
  type Mesh,
  type NineSliceSprite,
  type ParticleContainer,
  type Renderer,
  type Sprite,
  type TilingSprite,
  type ViewContainer,
  type WebGLRenderer,
} from 'pixi.js';
import { addBox, copyBox, emptyBox, EVERYWHERE, padBox, setBox, type Box } from '../tracking/box';
import type { Snapshot } from '../tracking/Snapshot';
import { addShader, buffers } from './shaders';
import { shareEdits } from './pipeData';

/** What one of Pixi's render pipes reads from a node when it draws it. */
export interface NodeKind<T extends Container = Container> {
  /** Adds every value that its picture depends on, other than its transform, colour and effects. */
  describe(node: T, snapshot: Snapshot, renderer: Renderer): void;
  /** Sets `out`, which starts empty, around all that it draws and all that Pixi counts as its bounds. */
  measure(node: T, out: Box, renderer: Renderer): void;
  /** Whether it can change without Pixi flagging it. */
  isPolled?(node: T): boolean;
  isSprite?: boolean;
  isUnknown?: boolean;
}

const part = emptyBox();
const always = (): boolean => true;
const measureBounds = (node: ViewContainer, out: Box): void => void addBox(out, node.bounds);

const sprite: NodeKind<Sprite> = {
  isSprite: true,
  describe(node, snapshot) {
    const { minX, minY, maxX, maxY } = node.visualBounds;
    snapshot.addTexture(node.texture).add(minX).add(minY).add(maxX).add(maxY);
  },
  measure: (node, out) => addBox(addBox(out, node.bounds), node.visualBounds),
};

const tilingSprite: NodeKind<TilingSprite> = {
  describe(node, snapshot) {
    const { texture, anchor, width, height } = node;
    snapshot.addTexture(texture).add(anchor.x).add(anchor.y).add(width).add(height);
    snapshot.addMatrix(node.tileTransform.matrix).add(node.applyAnchorToTexture).add(node.clampMargin);
  },
  measure(node, out) {
    // Pixi does this as it draws, which would change other users of the texture a frame late.
    if (node.texture.textureMatrix.isSimple) node.texture.source.style.addressMode = 'repeat';
    measureBounds(node, out);
  },
};

const nineSliceSprite: NodeKind<NineSliceSprite> = {
  describe(node, snapshot) {
    snapshot.addTexture(node.texture).add(node.anchor.x).add(node.anchor.y).add(node.width).add(node.height);
    snapshot.add(node.leftWidth).add(node.rightWidth).add(node.topHeight).add(node.bottomHeight);
  },
  measure: measureBounds,
};

const graphics: NodeKind<Graphics> = {
  isPolled: ({ context }) => !!context.customShader,
  describe(node, snapshot) {
    snapshot.add(node.context).add(node._didViewChangeTick);
    addShader(node.context.customShader, snapshot);
    snapshot.dependencies?.textures.push(...texturesOf(node));
  },
  measure(node, out, renderer) {
    if (node.context.customShader) return void copyBox(out, EVERYWHERE);
    measureBounds(node, out);
    // Pixi's bounds can miss caps, joins and transformed strokes, so the triangles themselves are measured.
    noticeNewFrames(node);
    addTriangles(node.context, out, renderer);
    if (renderer.type === RendererType.CANVAS) return;
    // Or Pixi's garbage collector would drop the triangles of a node that is out of view.
    (renderer as WebGLRenderer).renderPipes.graphics['_getGpuDataForRenderable'](node);
  },
};

const framesByContext = new WeakMap<GraphicsContext, string>();

/** A texture may have been given a new frame while no tracked node drew with it. */
function noticeNewFrames(node: Graphics): void {
  const textures = texturesOf(node).filter((texture) => texture !== Texture.WHITE);
  if (textures.length === 0) return;
  const frames = textures.map(({ source, uvs }) => [source.uid, ...Object.values(uvs)]).join();
  if (frames !== framesByContext.get(node.context)) node.context.dirty = true;
  framesByContext.set(node.context, frames);
}

function addTriangles(context: GraphicsContext, out: Box, renderer: Renderer): void {
  const isOnGpu = renderer.type !== RendererType.CANVAS;
  shareEdits(context, renderer);
  const triangles = isOnGpu
    ? (renderer as WebGLRenderer).graphicsContext.updateGpuContext(context)
    : new GpuGraphicsContext();
  if (!isOnGpu) buildContextBatches(context, triangles);
  const { geometryData, batches } = triangles;
  const vertices = geometryData?.vertices ?? [];
  // Pixi pools these, and a large graphic would inherit the rounding of whatever used them last.
  for (const batch of batches ?? []) batch.roundPixels = 0;
  let { minX, minY, maxX, maxY } = out;
  for (let at = 0; at < vertices.length; at += 2) {
    const x = vertices[at];
    const y = vertices[at + 1];
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
  }
  setBox(out, minX, minY, maxX, maxY);
}

function describeText(node: AbstractText, snapshot: Snapshot): void {
  snapshot.add(node.text).add(node.style.styleKey).add(node.anchor.x).add(node.anchor.y);
  snapshot.add(node._autoResolution || node.resolution);
}

function measureText(node: AbstractText, out: Box): void {
  const { style } = node;
  // The raster is rounded up to whole pixels, and a trimmed one is measured at another resolution.
  const rounding = 2 / Math.min(node.resolution ?? 1, 1) + (style.trim ? style.fontSize : 0);
  padBox(addBox(out, node.bounds), style._getFinalPadding() * 2 + rounding);
}

const text: NodeKind<AbstractText> = { describe: describeText, measure: measureText };

const htmlRasterOf = (node: AbstractText, { uid }: Renderer): BatchableSprite | undefined => {
  const raster = node._gpuData[uid] as BatchableSprite | undefined;
  return raster?.texture.label === 'EMPTY' ? undefined : raster;
};

/** Its raster arrives some time after the drawing that asked for it. */
const htmlText: NodeKind<AbstractText> = {
  isPolled: always,
  describe(node, snapshot, renderer) {
    const raster = htmlRasterOf(node, renderer) as (BatchableSprite & HtmlRasterState) | undefined;
    describeText(node, snapshot);
    snapshot.add(raster?.texture).add(!!raster && !raster.generatingTexture && raster.currentKey !== node.styleKey);
  },
  measure(node, out, renderer) {
    const raster = htmlRasterOf(node, renderer);
    measureText(node, out);
    if (!raster) return;
    updateTextBounds(raster, node);
    addBox(out, raster.bounds);
  },
};

interface HtmlRasterState {
  generatingTexture: boolean;
  currentKey: string;
}

const bitmapText: NodeKind<BitmapText> = {
  describe: describeText,
  measure(node, out, renderer) {
    // Glyphs can hang over the measured layout, so they are laid out now and measured themselves.
    const pipe = renderer.renderPipes.bitmapText;
    const glyphs: Graphics = pipe['_getGpuBitmapText'](node);
    pipe['_updateContext'](node, glyphs);
    addBox(addBox(out, node.bounds), glyphs.bounds);
  },
};

const mesh: NodeKind<Mesh> = {
  isPolled: always,
  describe({ geometry, texture, shader, state }, snapshot) {
    snapshot.addTexture(texture).add(state.data).add(state.polygonOffset);
    snapshot.add(geometry).add(geometry.topology).add(geometry.instanceCount).add(geometry.indexCount);
    for (const buffer of geometry.buffers) snapshot.add(buffer).add(buffers.versionOf(buffer));
    addShader(shader, snapshot);
  },
  // A vertex shader of its own can put a vertex anywhere.
  measure: (node, out) => addBox(out, node.shader ? EVERYWHERE : node.bounds),
};

const particle: NodeKind<ParticleContainer> = {
  isPolled: always,
  describe(node, snapshot) {
    const particles = node.particleChildren;
    snapshot.addTexture(node.texture ?? particles[0]?.texture);
    addShader(node.shader, snapshot);
    for (const { x, y, scaleX, scaleY, anchorX, anchorY, rotation, color, texture } of particles) {
      snapshot.add(x).add(y).add(scaleX).add(scaleY).add(anchorX).add(anchorY).add(rotation).add(color).add(texture);
    }
    if (!snapshot.dependencies) return;
    for (const texture of new Set(particles.map((each) => each.texture))) snapshot.dependencies.textures.push(texture);
  },
  measure(node, out) {
    // Uploads the properties that Pixi takes for static, too.
    node.update();
    addBox(out, node.shader ? EVERYWHERE : node.bounds);
    for (const { x, y, scaleX, scaleY, anchorX, anchorY, texture } of node.particleChildren) {
      const reachX = Math.max(anchorX, 1 - anchorX) * texture.width * scaleX;
      const reachY = Math.max(anchorY, 1 - anchorY) * texture.height * scaleY;
      addBox(out, padBox(setBox(part, x, y, x, y), Math.sqrt(reachX * reachX + reachY * reachY)));
    }
  },
};

/** It is an element of the page, and draws nothing. */
const dom: NodeKind = { describe() {}, measure() {} };

const unknown: NodeKind = {
  isUnknown: true,
  describe: ({ _didViewChangeTick }, snapshot) => snapshot.add(_didViewChangeTick),
  measure: (_, out) => copyBox(out, EVERYWHERE),
};

const KINDS: Record<string, NodeKind | undefined> = {
  sprite,
  tilingSprite,
  nineSliceSprite,
  graphics,
  text,
  htmlText,
  bitmapText,
  mesh,
  particle,
  dom,
};

/** Null for a node that draws nothing itself. */
export const kindOf = ({ renderPipeId }: Container): NodeKind | null =>
  renderPipeId ? (KINDS[renderPipeId] ?? unknown) : null;

/** False if what the node draws with is destroyed, or an image yet to load. It draws nothing, where Pixi would throw. */
export function isAlive(node: Container): boolean {
  if (node.destroyed) return false;
  if (node.renderPipeId === 'sprite') return !isUnusable((node as Sprite).texture);
  if ((node as Graphics).context?.destroyed || (node as Mesh).geometry?.buffers === null) return false;
  return !texturesOf(node).some(isUnusable);
}

/** The textures that a node's own content is drawn with, each once. */
export function texturesOf(node: Container): Texture[] {
  const { texture } = node as Sprite;
  if (node.renderPipeId !== 'graphics') return texture?.isTexture ? [texture] : [];
  const textures: Texture[] = [];
  for (const { data } of (node as Graphics).context.instructions ?? []) {
    const used = 'image' in data ? data.image : data.style.texture;
    if (used && !textures.includes(used)) textures.push(used);
  }
  return textures;
}

const isUnusable = ({ destroyed, source }: Texture): boolean =>
  destroyed || source.destroyed || source.resource?.naturalWidth === 0;

/** A graphic's triangles hold texture coordinates, so a new frame or source needs new ones. */
export function rebuildTexturedContent(node: Container): void {
  if (node.renderPipeId === 'graphics' && !node.destroyed) (node as Graphics).context.dirty = true;
}
