import { Hooks, type Engine } from '@oriel/core';
import { Bounds, type Container, type Filter, type FilterEffect, type FilterInstruction, type Renderer } from 'pixi.js';
import { Layer } from '../primitives/layer';

// The steps of Pixi's filter system, one at a time. Each is for use inside a Pixi render.

/** A node's filters, if they are on, are applied before its other effects, and read nothing but the node. */
export function selfContainedFiltersOf(node: Container): FilterEffect | null {
  const effect = node.effects!.at(-1) as FilterEffect;
  const filters = effect?.pipe === 'filter' ? effect.filters.filter(({ enabled }) => enabled) : [];
  return filters.length > 0 && !filters.some(({ blendRequired }) => blendRequired) ? effect : null;
}

export const instructionFor = (node: Container): FilterInstruction => ({
  renderPipeId: 'filter',
  action: 'pushFilter',
  container: node,
  filterEffect: selfContainedFiltersOf(node)!,
  canBundle: false,
});

/** Stand-ins to measure with. An edit of the filters themselves would be heard. */
export const withoutViewEdges = (filters: readonly Filter[]): Filter[] =>
  filters.map((filter) => Object.create(filter, { clipToViewport: { value: false } }));

/** Has what is drawn next go into the node's filters. */
export function pushFilters(node: Container, { filter: system }: Renderer, isClipped: boolean): void {
  const instruction = instructionFor(node);
  if (isClipped) return system.push(instruction);
  const { filters, filterArea } = instruction.filterEffect;
  system.push({
    ...instruction,
    filterEffect: { filterArea, filters: withoutViewEdges(filters) } as Partial<FilterEffect> as FilterEffect,
  });
  system['_filterStack'][system['_filterStackIndex'] - 1].filters = filters;
}

/**
 * Whether a pass can go into a layer first, and look the same: it is laid over what is behind it, and its shader uses its
 * place in the view only once, to put its quad there.
 */
function suitsLayer({ _state: state, glProgram }: Filter): boolean {
  const source = `${glProgram?.vertex}${glProgram?.fragment}`;
  const usesOfPlace = source.match(/gl_FragCoord|uOutputFrame(?![.][zw]|;)/g)?.length;
  return state.blend && state.blendMode === 'normal' && usesOfPlace === 1;
}

/**
 * Runs the open filters, and draws their result.
 * @returns A layer that has all of that result, for the caller to keep or recycle. Null if some pass went straight to the view.
 */
export function popFilters(engine: Engine): Layer | null {
  const { filter: system, renderTarget, globalUniforms } = engine.renderer;
  const data = system['_filterStack'][system['_filterStackIndex'] - 1];
  const { outputRenderSurface: view, bounds: area } = data;
  const scale = renderTarget.getRenderTarget(view).resolution;
  let layer = null as Layer | null;
  let isDirect = Math.max(area.width, area.height) * scale + 2 > engine.maxTextureSize;
  const showLayer = (): void => {
    renderTarget.bind({ target: view, clear: false });
    layer!.draw(area);
  };

  const hooks = new Hooks();
  hooks.around(system, 'applyFilter', (proceed, args) => {
    const [filter, , output, clears] = args;
    if (output !== view || isDirect) return proceed();
    isDirect = clears || !suitsLayer(filter);
    if (isDirect && layer) showLayer();
    if (isDirect) return proceed();

    args[3] = !layer;
    const { texture, phase } = (layer ??= new Layer(engine, area, scale));
    data.outputRenderSurface = args[2] = texture;
    // Pixi takes off the corner of any alpha mask around the node.
    const { offset } = globalUniforms.globalUniformData;
    data.bounds = new Bounds(offset.x + phase.x, offset.y + phase.y);
    try {
      proceed();
    } finally {
      Object.assign(data, { outputRenderSurface: view, bounds: area });
    }
  });
  try {
    system.pop();
  } finally {
    hooks.undo();
  }
  if (isDirect) layer?.recycle();
  else if (layer) showLayer();
  return isDirect ? null : layer;
}

/** While a drawing is being listed: whether a colour mask keeps some channel from being written. */
export const hasColorMask = ({ renderPipes }: Renderer): boolean =>
  Reflect.get(renderPipes.colorMask, '_currentColor') !== 0xf;
