import { Viewport, type ViewportContainer } from '@oriel/scene2d';
import { Color, TextureStyle } from 'pixi.js';
import type { ViewportNode } from '../format/schema';
import { colorKey, setKey, tidy } from './draftKeys';
import { requireValues, UnsavableEdit } from './UnsavableEdit';

/** All but its children. A camera is saved as the scroll and the zoom that it has come to. */
export function readViewport(container: ViewportContainer, written: ViewportNode | undefined): ViewportNode {
  refuseOtherSettings(container);
  const { viewport, width, height, clearColor } = container;
  const node: ViewportNode = { ...written, type: 'viewport', width, height };
  const { a: zoom, b, c, d, tx, ty } = viewport.camera?.getTransform({ width, height }) ?? viewport.canvasTransform;
  if (b !== 0 || c !== 0 || d !== zoom || !(zoom > 0)) {
    throw new UnsavableEdit('a view that is turned, mirrored or stretched', 'Only scroll and zoom it.');
  }
  setKey(node, 'background', colorKey(new Color(clearColor), node.background ?? 'none'), 'none');
  if (tx !== -(node.scrollX ?? 0) * zoom) node.scrollX = tidy(-tx / zoom);
  if (ty !== -(node.scrollY ?? 0) * zoom) node.scrollY = tidy(-ty / zoom);
  setKey(node, 'zoom', zoom, 1);
  return node;
}

function refuseOtherSettings(container: ViewportContainer): void {
  const { viewport } = container;
  const { scaleMode } = TextureStyle.defaultOptions;
  requireValues(container, { shrink: 1, scaleMode, updateMode: 'when-visible' });
  if (container.antialias !== undefined)
    throw new UnsavableEdit('its antialias', 'Set that to undefined before saving.');
  if (viewport.constructor !== Viewport) {
    throw new UnsavableEdit(`its ${viewport.constructor.name}`, 'Give it a plain Viewport before saving.');
  }
  requireValues(viewport, { cullMask: -1 }, 'viewport.');
  if (viewport.layers.length > 0) throw new UnsavableEdit('its viewport.layers', 'Remove them before saving.');
  if (viewport.windows.length > 0) throw new UnsavableEdit('its viewport.windows', 'Close them before saving.');
}
