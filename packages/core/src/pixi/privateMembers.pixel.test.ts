import {
  AbstractRenderer,
  AlphaFilter,
  autoDetectRenderer,
  CanvasPool,
  CanvasTextMetrics,
  Container,
  GpuDeviceSystem,
  PipelineSystem,
  RenderTexture,
  TexturePool,
  UniformGroup,
} from 'pixi.js';
import { afterAll, expect, test, vi } from 'vitest';
import { backend, createEngine } from '../../../../tests/support/engine';
import { box } from '../../../../tests/support/pixels';
import { needsPixi } from './checkPixi';
import { requestGpu } from './gpuDevice';

// Each private member of Pixi that this folder uses. After an upgrade, a failure here names what has changed.

const engine = await createEngine();
afterAll(() => engine.destroy());
const { renderer } = engine;
const filter = new AlphaFilter();
const animated = new Container({ children: [box('red')], filters: [filter], onRender() {} });
const root = new Container({ children: [animated] });
const target = RenderTexture.create({ width: 4, height: 4 });
renderer.render(root);
renderer.render({ container: root, target });
const gpuTarget = renderer.renderTarget.getGpuRenderTarget(renderer.renderTarget.getRenderTarget(target));
const subjects = {
  CanvasPool,
  CanvasTextMetrics,
  TexturePool,
  renderer,
  filter,
  root,
  target,
  gpuTarget,
  uniformGroup: new UniformGroup({}),
};

const isFunction = (value) => typeof value === 'function';
const taking = (count) => (value) => value.length === count;
const isNumber = Number.isInteger;

const members = {
  // `GpuBackend.executeOn` takes these steps itself.
  'renderer.render': () =>
    String(AbstractRenderer.prototype.render)
      .match(/(?<=runners\.)\w+/g)
      .join() === 'prerender,renderStart,render,renderEnd,postrender',
  'renderer.filter._filterStackIndex': (value) => value === 0,
  'renderer.filter._filterStack': (value) => value[0].container === animated && value[0].filters[0] === filter,
  'renderer.filter.constructor.prototype._setupFilterTextures': (value) => String(value).includes('blendRequired'),
  'renderer.filter.constructor.prototype._calculateFilterBounds': (value) => String(value).includes('useBackBuffer'),
  'renderer.renderPipes.batch._adaptor.constructor.prototype.execute': taking(2),
  'renderer.renderPipes.alphaMask._activeMaskStage': Array.isArray,
  'renderer.renderPipes.blendMode._blendModeStack': Array.isArray,
  'renderer.renderPipes.stencilMask.execute': isFunction,
  'renderer.renderTarget._gpuRenderTargetHash': (value) => Object.values(value).includes(gpuTarget),
  'renderer.renderTarget.adaptor.startRenderPass': isFunction,
  'renderer.renderTarget.adaptor.finishRenderPass': isFunction,
  'renderer.renderTarget._onRenderSurfaceDestroy': (value) => target.source.listeners('destroy').includes(value),
  'renderer.renderTarget._onRenderTargetDestroy': taking(1),
  'CanvasTextMetrics._measurementCache.clear': isFunction,
  'CanvasTextMetrics._context.measureText': isFunction,
  'root.renderGroup.gcTick': (value) => value === root.renderGroup.instructionSet.gcTick,
  'renderer.view._updateScreenSize': isFunction,
  'TexturePool._buckets': (value) => [...value.values()].flat()[0].isTexture,
  'TexturePool._screens.getFittingWidth': () => String(TexturePool.getOptimalSize).includes('getFittingHeight'),
  'CanvasPool._screens.getFittingHeight': isFunction,
  'renderer.texture._managedTextures.remove': (value) => String(value).includes('_gpuData[this._renderer.uid] = null'),
  'renderer.texture.constructor.prototype._initSource': (value) => String(value).includes('onSourceUpdate'),
  'renderer.renderGroup.constructor.prototype._updateCachedRenderGroups': taking(2),
  'target.source._resourceId': isNumber,
  'target.source._gpuData': (value) => !!value[renderer.uid],
  'target.source._gcLastUsed': (value) => value > 0,
  'renderer.stencil._activeRenderTarget': (value) => value.colorTexture === target.source,
  'renderer._lastObjectRendered': (value) => value === root,
  'root.renderGroup._onRenderContainers': (value) => value[0] === animated,
  'uniformGroup._signature': () => String(renderer.ubo.getUniformGroupData).includes('_signature'),
  'renderer.ubo._initUniformGroup': (value) => String(value).includes('_generateUboSync(layout.uboElements)'),
  'gpuTarget.maskStackIndex': isNumber,
  'gpuTarget.stencilMode': isNumber,
  'gpuTarget.stencilReference': isNumber,
  ...{
    webgl: {
      'filter._state': (value) => value.blend === true,
      'renderer.filter._activeFilterData': (value) => value.outputRenderSurface === target,
      'renderer.renderTarget.adaptor._boundFramebuffer': (value) => value === gpuTarget.framebuffer,
      'renderer.renderTarget.adaptor.resetState': isFunction,
      'renderer.renderTarget.adaptor._setDrawBuffers': taking(2),
      ...(!needsPixi(23) && {
        'renderer.renderTarget.adaptor.setFragmentOutputs': taking(1),
        'renderer.shader._activeProgram': (value) => value === filter.glProgram && value.fragmentOutputMask === 1,
      }),
      'renderer.uniformGroup._uniformGroupSyncHash': (value) => Object.keys(value).length > 0,
      'renderer.shader._createProgramData': () =>
        String(renderer.shader._getProgramData).includes('_createProgramData'),
      'renderer.shader.constructor.prototype._setProgram': (value) => String(value).includes('useProgram'),
      'renderer.backBuffer._bigTriangleShader.destroy': isFunction,
      'renderer.state.stateId': (value) => value === filter._state.data,
      'gpuTarget.resolveTargetFramebuffer': (value) => value instanceof WebGLFramebuffer,
    },
    webgpu: {
      'renderer.renderPipes.uniformBatch._resetBindGroups': isFunction,
      'renderer.bindGroup.constructor.prototype._createBindGroup': (value) => String(value).includes('getTextureView'),
      'renderer.renderPipes.uniformBatch._uploadBindGroups': isFunction,
      'renderer.texture.constructor.prototype.onSourceResize': isFunction,
      'renderer.encoder.commandEncoder': (value) => value === null,
      'renderer.pipeline._pipeCache': (value) => [...value.values()][0] instanceof GPURenderPipeline,
      'renderer.pipeline._createPipeline': (value) => String(value).includes('createRenderPipeline'),
      'renderer.pipeline._generateAttributeLocationsKey': () =>
        isFunction(PipelineSystem.prototype._generateAttributeLocationsKey),
      'filter.gpuProgram._attributeLocationsKey': (value) => value > 0,
      'renderer.device._options': (value) => 'gpu' in value,
      'renderer.device._restoreDevice': (value) => String(value).includes('_createDeviceAndAdaptor'),
      'renderer.device._createDeviceAndAdaptor': () => isFunction(GpuDeviceSystem.prototype._createDeviceAndAdaptor),
      'gpuTarget.contexts': Array.isArray,
    },
  }[backend],
};

test.each(Object.keys(members))('Pixi still has %s', (path) => {
  const value = path.split('.').reduce((object, key) => object?.[key], subjects);
  expect(value).not.toBeUndefined();
  expect(members[path](value)).toBe(true);
});

test("Pixi still frees a source's framebuffer on its destroy event", () => {
  const { source } = RenderTexture.create({ width: 1, height: 1 });
  const framebuffer = renderer.renderTarget.getRenderTarget(source);
  source.emit('destroy', source);
  expect(framebuffer.colorAttachments).toBeNull();
});

test("Pixi's render still has just the steps that GpuBackend.executeOn repeats", () => {
  const steps = [];
  const spies = Object.entries(renderer.runners).map(([name, runner]) => {
    const { emit } = runner;
    return vi.spyOn(runner, 'emit').mockImplementation((...args) => (steps.push(name), emit.apply(runner, args)));
  });
  renderer.render({ container: new Container(), target });
  for (const spy of spies) spy.mockRestore();
  expect(steps).toEqual(['prerender', 'renderStart', 'render', 'renderEnd', 'postrender']);
  expect(renderer.runners.render.items).toEqual([renderer.renderGroup]);
});

if (backend === 'webgpu') {
  test('the device that Oriel asks for has every feature and limit of the one that Pixi asks for', async () => {
    const plain = await autoDetectRenderer({ preference: 'webgpu', width: 1, height: 1 });
    const [{ device: ours }, theirs] = [await requestGpu(), plain.gpu.device];
    expect([...ours.features]).toEqual(expect.arrayContaining([...theirs.features]));
    for (const name in theirs.limits) {
      expect((ours.limits[name] - theirs.limits[name]) * (name.startsWith('min') ? -1 : 1) < 0, name).toBe(false);
    }
    plain.destroy();
    ours.destroy();
  });
}
