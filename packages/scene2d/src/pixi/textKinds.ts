import {
  updateTextBounds,
  type AbstractText,
  type BatchableSprite,
  type BitmapText,
  type Graphics,
  type Renderer,
} from 'pixi.js';
import { addBox, padBox, type Box } from '../common/box';
import type { Snapshot } from '../common/Snapshot';
import type { NodeKind } from './NodeKind';
import { texturesOf } from './nodeTextures';

function describeText(node: AbstractText, snapshot: Snapshot): void {
  snapshot.add(node.text).add(node.style.uid).add(node.style._tick).add(node.anchor.x).add(node.anchor.y);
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
  isPolledInView: true,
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

/** The graphic that Pixi draws a bitmap text with. */
const glyphsOf = (node: BitmapText, { renderPipes }: Renderer): Graphics =>
  renderPipes.bitmapText['_getGpuBitmapText'](node);

export const bitmapText: NodeKind<BitmapText> = {
  describe(node, snapshot, renderer) {
    describeText(node, snapshot);
    if (!snapshot.dependencies) return;
    // Laid out now, for the font's pages and for `measure`. Uninstalling the font destroys these textures.
    const glyphs = glyphsOf(node, renderer);
    renderer.renderPipes.bitmapText['_updateContext'](node, glyphs);
    snapshot.dependencies.textures.push(...texturesOf(glyphs));
  },
  // Glyphs can hang over the measured layout.
  measure: (node, out, renderer) => addBox(addBox(out, node.bounds), glyphsOf(node, renderer).bounds),
};
