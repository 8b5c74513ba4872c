import {
  AlphaFilter,
  BitmapText,
  BlurFilter,
  Cache,
  CanvasTextMetrics,
  Container,
  Graphics,
  HTMLText,
  MeshRope,
  MeshSimple,
  Point,
  RenderLayer,
  Sprite,
  Text,
  Texture,
} from 'pixi.js';
import { afterAll, expect, test, vi } from 'vitest';
import { createEngine } from '../../../../tests/support/engine';
import { box, patternTexture } from '../../../../tests/support/pixels';

// Each private member of Pixi that tracking and drawing use. After an upgrade, a failure here names what has changed.

const engine = await createEngine();
afterAll(() => engine.destroy());
const { renderer } = engine;
const nodes = {
  sprite: new Sprite({ texture: patternTexture(), x: 3, alpha: 0.5, roundPixels: true, blendMode: 'add' }),
  graphics: box('red'),
  text: new Text({ text: 'a', style: { padding: 2 } }),
  bitmapText: new BitmapText({ text: 'a' }),
  htmlText: new HTMLText({ text: 'a' }),
  mesh: new MeshSimple({ texture: Texture.WHITE }),
  rope: new MeshRope({ texture: Texture.WHITE, points: [new Point(), new Point(1, 1)] }),
  cached: new Container({ children: [box('red')] }),
  masked: new Container({ mask: new Graphics(), filters: [new AlphaFilter()] }),
  layer: new RenderLayer(),
};
const root = new Container({ children: Object.values(nodes) });
nodes.cached.cacheAsTexture(true);
renderer.render(root);
const pipeData = Object.fromEntries(Object.entries(nodes).map(([name, node]) => [name, node._gpuData?.[renderer.uid]]));
await pipeData.htmlText.texturePromise;
const subjects = {
  ...nodes,
  Cache,
  CanvasTextMetrics,
  renderer,
  root,
  pipeData,
  blur: new BlurFilter().blurXFilter,
  group: root.renderGroup,
};

const isFunction = (value) => typeof value === 'function';
const is = (expected) => (value) => value === expected;

const members = {
  'layer._getGlobalBoundsRecursive': isFunction,
  'sprite.groupTransform': ({ tx }) => tx === 3,
  'sprite.relativeGroupTransform': is(nodes.sprite.groupTransform),
  'sprite.groupColorAlpha': is(0x7fffffff),
  'sprite.groupBlendMode': is('add'),
  'sprite.globalDisplayStatus': is(7),
  'sprite.localDisplayStatus': is(7),
  'sprite.didChange': is(false),
  'sprite.didViewUpdate': is(false),
  'sprite._updateFlags': is(0),
  'sprite._didContainerChangeTick': Number.isInteger,
  'sprite._didViewChangeTick': Number.isInteger,
  'sprite._roundPixels': is(1),
  'sprite.visualBounds': ({ maxX }) => maxX === 8,
  'sprite.texture._source': is(nodes.sprite.texture.source),
  'sprite.texture.source.style._resourceId': Number.isInteger,
  'sprite.texture.source.style._maxAnisotropy': is(1),
  'mesh.texture._textureMatrix': is(Texture.WHITE.textureMatrix),
  'masked.mask.measurable': is(false),
  'graphics.context.onUpdate': isFunction,
  'text._autoResolution': is(true),
  'text._didTextUpdate': is(false),
  'text.style._getFinalPadding': () => nodes.text.style._getFinalPadding() === 2,
  'text.styleKey': is(`a:${nodes.text.style.styleKey}:1`),
  'mesh.geometry.onBufferUpdate': (value) => nodes.mesh.geometry.buffers[0].listeners('update').includes(value),
  'mesh.autoUpdate': is(true),
  'rope.autoUpdate': is(true),
  'masked.effects': (value) => value.map(({ pipe }) => pipe).join() === 'stencilMask,filter',
  'masked._maskOptions': ({ inverse }) => inverse === false,
  'masked.mask.includeInBuild': is(false),
  'masked.filters.0._uniformBindMap': (value) => value[1][0] === 'alphaUniforms',
  'blur._blurUniforms': is(subjects.blur.groups[1].resources[0]),
  'layer.renderLayerChildren': Array.isArray,
  'cached.renderGroup._textureBounds': ({ maxX }) => maxX === 16,
  'cached.renderGroup.textureNeedsUpdate': is(false),
  'cached.renderGroup._parentCacheAsTextureRenderGroup': is(null),
  'group._onRenderContainers': (value) => value.includes(nodes.mesh),
  'group.structureDidChange': (value) => typeof value === 'boolean',
  'group.childrenRenderablesToUpdate.list': Array.isArray,
  'group.worldColorAlpha': is(-1),
  'pipeData.sprite.transform': is(nodes.sprite.groupTransform),
  'pipeData.sprite.roundPixels': is(1),
  'pipeData.mesh.meshData.batched': is(true),
  'pipeData.mesh.batchableMesh.transform': is(nodes.mesh.groupTransform),
  'pipeData.htmlText.currentKey': is(nodes.htmlText.styleKey),
  'pipeData.htmlText.generatingTexture': is(false),
  'Cache._cache': (value) => value.get('Arial-bitmap-normal-normal-normal')._style.fontFamily === 'Arial',
  'CanvasTextMetrics._measurementCache': (value) => value.values().some(({ style }) => style === nodes.text.style),
  'renderer.renderPipes.text._managedTexts.items': (value) => Object.values(value).includes(nodes.text),
  'renderer._roundPixels': is(0),
  'renderer.filter._calculateFilterBounds': isFunction,
  'renderer.filter._calculateFilterArea': ({ length }) => length === 2,
  'renderer.filter._filterStack.0': (data) => 'outputRenderSurface' in data && 'bounds' in data,
  'renderer.filter._filterStackIndex': is(0),
  'renderer.renderPipes.colorMask._currentColor': is(15),
  'blur._state': ({ blendMode }) => blendMode === 'normal',
  ...(renderer.gl
    ? {
        'renderer.geometry._activeGeometry': () => true,
        'renderer.state.blendMode': (mode) => typeof mode === 'string',
      }
    : {
        'renderer.pipeline._pipeCache': (value) => value instanceof Map,
        'renderer.encoder._boundPipeline': () => true,
      }),
  'renderer.renderGroup.constructor.prototype._updateCachedRenderGroups': ({ length }) => length === 2,
  'renderer.renderPipes.batch._batchersByInstructionSet': (value) => root.renderGroup.instructionSet.uid in value,
  'renderer.renderPipes.batch._activeBatches.default._elements': Array.isArray,
  'renderer.renderPipes.batch._activeBatches.default.vertexSize': is(6),
  'renderer.renderPipes.graphics._getGpuDataForRenderable': isFunction,
  'renderer.renderPipes.bitmapText._getGpuBitmapText': isFunction,
  'renderer.renderPipes.bitmapText._updateContext': ({ length }) => length === 2,
};

test.each(Object.keys(members))('Pixi still has %s', (path) => {
  const value = path.split('.').reduce((object, key) => object?.[key], subjects);
  expect(value).not.toBeUndefined();
  expect(members[path](value)).toBe(true);
});

const reports = {
  'group.onChildUpdate': (node) => node.x++,
  'group.onChildViewUpdate': (node) => node.anchor.set(1),
  'group.addChild': (node) => node.parent.addChild(new Container()),
  'group.removeChild': (node) => node.destroy(),
  'group.addOnRender': (node) => (node.onRender = () => {}),
  'group.runOnRender': (node) => renderer.render(node.parent),
  'group.updateCacheTexture': (node) => node.parent.updateCacheTexture(),
  'group.enableCacheAsTexture': (node) => node.parent.cacheAsTexture(true),
  'group.reset': (node) => (node.parent.isRenderGroup = false),
  'group.destroy': (node) => node.parent.destroy(),
  'node.depthOfChildModified': (node) => node.zIndex++,
  'node._markStructureAsChanged': (node) => (node.mask = new Graphics()),
};

test.each(Object.keys(reports))('Pixi still reports an edit through %s', (path) => {
  const node = new Sprite();
  renderer.render(new Container({ children: [node] }));
  const [owner, method] = path.split('.');
  using spy = vi.spyOn({ node, group: node.parentRenderGroup }[owner], method);
  reports[path](node);
  expect(spy).toHaveBeenCalled();
});
