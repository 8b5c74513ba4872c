import {
  Graphics,
  type BitmapText,
  type Bounds,
  type Container,
  type Renderer,
  type Text,
  type ViewContainer,
} from 'pixi.js';

/** Around the glyphs of a bitmap text, which hang over its layout if they have a shadow or an outline. */
export function glyphBoundsOf(text: BitmapText, { renderPipes: { bitmapText: pipe } }: Renderer): Bounds {
  const glyphs: Graphics = pipe['_getGpuBitmapText'](text);
  pipe['_updateContext'](text, glyphs);
  return glyphs.bounds;
}

export const hasContent = (node: Container): node is ViewContainer => !!node.renderPipeId;

export const isMask = (node: Container): boolean => !node.includeInBuild;

export const isInverseMask = (node: Container): boolean => !!node._maskOptions?.inverse;

export const hasFixedResolution = (text: Text): boolean => !text._autoResolution;

/**
 * Adds now the fields that `destroy` would. Once a node's prototype has been changed, as tracking does, V8 copies its
 * whole layout for each new field, which takes more memory than the node.
 */
export function addLateFields(node: Container): void {
  node._maskEffect ??= null!;
  node._filterEffect ??= null!;
  if (node instanceof Graphics) Object.assign(node, { _ownedContext: node['_ownedContext'] });
}
