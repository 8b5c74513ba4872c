import { Bounds, type Container, type FilterEffect, type FilterInstruction, type Renderer } from 'pixi.js';
import type { FilterData } from './FilterGrid';

// The steps of Pixi's filter system, one at a time. Each is for use inside a Pixi render.

/** A node's filters, if they are on, are applied before its other effects, and read nothing but the node. */
export function selfContainedFiltersOf(node: Container): FilterEffect | null {
  const effect = node.effects!.at(-1) as FilterEffect;
  const filters = effect?.pipe === 'filter' ? effect.filters.filter(({ enabled }) => enabled) : [];
  return filters.length > 0 && !filters.some(({ blendRequired }) => blendRequired) ? effect : null;
}

function withInstruction(node: Container, isClipped: boolean, use: (instruction: FilterInstruction) => void): void {
  const filterEffect = selfContainedFiltersOf(node)!;
  const filter = filterEffect.filters.find(({ enabled }) => enabled)!;
  const { clipToViewport } = filter;
  filter.clipToViewport &&= isClipped;
  try {
    use({ renderPipeId: 'filter', action: 'pushFilter', container: node, filterEffect, canBundle: false });
  } finally {
    filter.clipToViewport = clipToViewport;
  }
}

/** The area and the resolution that Pixi would give a node's filters, or would if the view had no edges. */
export function planFilters(
  node: Container,
  { filter: system, renderTarget }: Renderer,
  isClipped: boolean,
): FilterData {
  const { antialias, resolution } = renderTarget.renderTarget.colorTexture;
  const data = { bounds: new Bounds(), container: node, filters: [...node.filters], skip: false, resolution };
  withInstruction(node, isClipped, (instruction) => {
    system['_calculateFilterArea'](instruction, data.bounds);
    system['_calculateFilterBounds'](data, renderTarget.rootViewPort, antialias, resolution, 1);
  });
  return data;
}

/** Has what is drawn next go into the node's filters. */
export function pushFilters(node: Container, { filter }: Renderer, isClipped: boolean): void {
  withInstruction(node, isClipped, (instruction) => filter.push(instruction));
}

/** What the target that is being drawn into passes on to a filter's input. */
export function inheritedStateOf({ renderTarget, renderPipes }: Renderer): unknown[] {
  return [renderTarget.renderTarget.colorTexture.antialias, Reflect.get(renderPipes.colorMask, '_currentColor')];
}
