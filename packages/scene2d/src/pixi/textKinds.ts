import {
  updateTextBounds,
  type AbstractText,
  type BatchableSprite,
  type BitmapText,
  type Graphics,
  type Renderer,
} from 'pixi.js';
import { addBox, padBox, type Box } from '../tracking/box';
import type { Snapshot } from '../tracking/Snapshot';
import type { NodeKind } from './NodeKind';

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

export const text: NodeKind<AbstractText> = { describe: describeText, measure: measureText };

const htmlRasterOf = (node: AbstractText, { uid }: Renderer): BatchableSprite | undefined => {
  const raster = node._gpuData[uid] as BatchableSprite | undefined;
  return raster?.texture.label === 'EMPTY' ? undefined : raster;
};

/** Its raster arrives some time after the drawing that asked for it. */
export const htmlText: NodeKind<AbstractText> = {
  isPolled: () => true,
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

export const bitmapText: NodeKind<BitmapText> = {
  describe: describeText,
  measure(node, out, renderer) {
    // Glyphs can hang over the measured layout, so they are laid out now and measured themselves.
    const pipe = renderer.renderPipes.bitmapText;
    const glyphs: Graphics = pipe['_getGpuBitmapText'](node);
    pipe['_updateContext'](node, glyphs);
    addBox(addBox(out, node.bounds), glyphs.bounds);
  },
};
