import type {
  Container,
  Graphics,
  Mesh,
  NineSliceSprite,
  ParticleContainer,
  Sprite,
  TilingSprite,
  ViewContainer,
  WebGLRenderer,
} from 'pixi.js';
import { addBox, addSides, copyBox, emptyBox, EVERYWHERE, padBox, setBox, type Box } from '../common/box';
import { isPath } from '../paths/Drawing';
import { graphics, path } from './graphicsKind';
import type { NodeKind } from './NodeKind';
import { shareEdits } from './pipeData';
import { addShader, buffers } from './shaders';
import { bitmapText, htmlText, text } from './textKinds';

const part = emptyBox();
const always = (): boolean => true;
const measureBounds = (node: ViewContainer, out: Box): void => void addSides(out, node.bounds);

const sprite: NodeKind<Sprite> = {
  isSprite: true,
  describe(node, snapshot) {
    const { minX, minY, maxX, maxY } = node.visualBounds;
    snapshot.addTexture(node.texture).add(minX).add(minY).add(maxX).add(maxY);
  },
  measure: (node, out) => addSides(addSides(out, node.bounds), node.visualBounds),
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

/** Pixi reports a buffer's `update()`, and so a mesh that is edited into view. */
const mesh: NodeKind<Mesh> = {
  isPolledInView: true,
  describe({ geometry, texture, shader, state }, snapshot) {
    snapshot.addTexture(texture).add(state.data).add(state.polygonOffset);
    snapshot.add(geometry).add(geometry.topology).add(geometry.instanceCount).add(geometry.indexCount);
    for (const buffer of geometry.buffers) snapshot.add(buffer).add(buffers.versionOf(buffer, snapshot.scan));
    addShader(shader, snapshot);
  },
  // A vertex shader of its own can put a vertex anywhere.
  measure: (node, out) => addBox(out, node.shader && !('keepsToBounds' in node) ? EVERYWHERE : node.bounds),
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

/** Its shader widens strokes and edges on the screen, whatever its transform, so no box of its own holds them. */
const smoothGraphics: NodeKind<Graphics> = {
  describe: graphics.describe,
  isPolled: graphics.isPolled,
  measure({ context }, out, renderer) {
    // Building it sets its textures to repeat, which in a drawing would count as a change for the next frame.
    shareEdits(context, renderer);
    (renderer as WebGLRenderer).smoothGraphicsContext?.updateGpuContext(context);
    copyBox(out, EVERYWHERE);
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
  smoothGraphics,
  text,
  htmlText,
  bitmapText,
  mesh,
  particle,
  dom,
};

/** Null for a node that draws nothing itself. */
export const kindOf = (node: Container): NodeKind | null =>
  node.renderPipeId ? (KINDS[node.renderPipeId] ?? (isPath(node) ? path : unknown)) : null;
