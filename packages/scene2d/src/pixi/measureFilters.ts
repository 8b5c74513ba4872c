import { Bounds, type Container, type Renderer } from 'pixi.js';
import type { FilterData } from './FilterGrid';
import { instructionFor, withoutViewEdges } from './filterSteps';

// What Pixi's filter system would draw into, asked without running it. Only code that is downloaded later needs this.

/** The area and the resolution that Pixi would give a node's filters, or would if the view had no edges. */
export function planFilters(
  node: Container,
  { filter: system, renderTarget }: Renderer,
  isClipped: boolean,
): FilterData {
  const { antialias, resolution } = renderTarget.renderTarget.colorTexture;
  const filters = isClipped ? [...node.filters] : withoutViewEdges(node.filters);
  const data = { bounds: new Bounds(), container: node, filters, skip: false, resolution };
  system['_calculateFilterArea'](instructionFor(node), data.bounds);
  system['_calculateFilterBounds'](data, renderTarget.rootViewPort, antialias, resolution, 1);
  return data;
}

/** Whether the target that is being drawn into is multisampled, which it passes on to a filter's input. */
export const hasSamples = ({ renderTarget }: Renderer): boolean => renderTarget.renderTarget.colorTexture.antialias;
