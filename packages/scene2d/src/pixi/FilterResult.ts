import { Hooks, textureBytes, type Engine } from '@oriel/core';
import { TexturePool, UniformGroup } from 'pixi.js';
import type { BindGroup, BindResource, Bounds, Filter, Texture, WebGPURenderer } from 'pixi.js';
import { isSlice } from './shaders';

/** What one of a filter's bindings held in a pass. */
interface Binding {
  group: BindGroup;
  index: number;
  resource: BindResource;
  /** For a uniform group. On WebGPU it may have been bound as a slice of the renderer's buffer. */
  values?: object;
  isSlice: boolean;
}

/** A pass of a filter that drew into the target around it. */
interface LastPass {
  filter: Filter;
  input: Texture;
  state: object;
  bindings: Binding[];
}

function copyValue(value: unknown): unknown {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return (value as unknown[]).slice();
  if (typeof value !== 'object' || !value) return value;
  if (Object.getPrototypeOf(value) === Object.prototype) return { ...value };
  return (value as { clone?(): unknown }).clone?.() ?? value;
}

function readBindings({ groups }: Filter, slices: Map<unknown, UniformGroup>): Binding[] {
  // Pixi fills in the first group for each pass.
  return Object.entries(groups).flatMap(([at, group]) =>
    Object.entries(at === '0' ? {} : group.resources).flatMap(([index, bound]) => {
      const resource = slices.get(bound) ?? bound;
      const values =
        resource instanceof UniformGroup
          ? Object.fromEntries(Object.entries(resource.uniforms).map(([name, value]) => [name, copyValue(value)]))
          : undefined;
      return resource ? [{ group, index: Number(index), resource, values, isSlice: resource !== bound }] : [];
    }),
  );
}

/**
 * What it takes to draw a node's filters again: their last passes, and the textures that those read. A picture of the
 * finished result would be rounded once more than Pixi's own drawing is.
 */
export class FilterResult {
  private readonly passes: LastPass[] = [];
  private readonly textures: Texture[] = [];

  private constructor(private readonly engine: Engine) {}

  /** Ends the open filters as Pixi would, and keeps their result. Null if they do what can't be done again. */
  static pop(engine: Engine): FilterResult | null {
    const { filter: system, renderPipes } = engine.renderer as WebGPURenderer;
    const { counters } = engine.backend;
    const { outputRenderSurface, inputTexture } = system['_filterStack'][system['_filterStackIndex'] - 1];
    const result = new FilterResult(engine);
    const slices = new Map<unknown, UniformGroup>();
    const written = new Set<unknown>([inputTexture?.source]);
    const needed = new Set<unknown>();
    let expectedDraws = counters.drawCalls;
    let isRepeatable = true;

    const hooks = new Hooks();
    hooks.around(system, 'applyFilter', (proceed, [filter, input, output, clear]) => {
      if (output === outputRenderSurface) {
        const bindings = readBindings(filter, slices);
        result.passes.push({ filter, input, bindings, state: { ...filter._state } });
        needed.add(input.source);
        for (const { resource } of bindings) if (written.has(resource)) needed.add(resource);
        isRepeatable &&= !clear && !bindings.some(({ resource }) => isSlice(resource));
      } else {
        isRepeatable &&= !needed.has((output as Texture).source);
        written.add((output as Texture).source);
      }
      expectedDraws -= counters.drawCalls;
      proceed();
      expectedDraws += counters.drawCalls;
    });
    hooks.around(TexturePool, 'returnTexture', (proceed, [texture, resetsStyle]) => {
      if (needed.has(texture.source) && !resetsStyle) result.textures.push(texture);
      else proceed();
    });
    if (renderPipes.uniformBatch) {
      hooks.around(renderPipes.uniformBatch, 'getUboResource', (proceed, [group]) => {
        const slice = proceed();
        slices.set(slice, group);
        return slice;
      });
    }
    let isKept = false;
    try {
      system.pop();
      // A texture that wasn't given back is the filter's own, and its next run will draw over it.
      isKept = isRepeatable && expectedDraws === counters.drawCalls && result.textures.length === needed.size;
    } finally {
      hooks.undo();
      if (!isKept) result.recycle();
    }
    return isKept ? result : null;
  }

  get bytes(): number {
    return this.textures.reduce((sum, { source }) => sum + textureBytes(source), 0);
  }

  /** Inside a Pixi render: draws it over an area of the view. */
  draw(bounds: Bounds): void {
    const { filter: system, renderTarget, renderPipes } = this.engine.renderer as WebGPURenderer;
    const output = renderTarget.renderSurface;
    const hooks = new Hooks();
    const borrow = (subject: object, values: object): void => {
      const own = { ...subject };
      Object.assign(subject, values);
      hooks.onUndo(() => Object.assign(subject, own));
    };
    system['_activeFilterData'] = { bounds, outputRenderSurface: output };
    // On WebGL each pass would resolve all of a multisampled target.
    hooks.replace(renderTarget, 'finishRenderPass', () => {});
    try {
      for (const { filter, input, state, bindings } of this.passes) {
        borrow(filter._state, state);
        for (const { group, index, resource, values, isSlice } of bindings) {
          const own = group.resources[index];
          const uniforms = resource as UniformGroup;
          if (values) {
            hooks.onUndo(() => uniforms.update());
            borrow(uniforms.uniforms, values);
            uniforms.update();
          }
          group.setResource(isSlice ? renderPipes.uniformBatch.getUboResource(uniforms) : resource, index);
          if (own) hooks.onUndo(() => group.setResource(own, index));
        }
        system.applyFilter(filter, input, output, false);
      }
    } finally {
      hooks.undo();
    }
  }

  /** Gives its textures back to Pixi's pool, for the next filter to use. */
  recycle(): void {
    for (const texture of this.textures.splice(0)) TexturePool.returnTexture(texture);
  }

  /** Frees their memory too. Not in the middle of a drawing. */
  free(): void {
    for (const { source } of this.textures) this.engine.backend.unload(source);
    this.recycle();
  }
}
