import { TextStyle, TextureSource, type Text } from 'pixi.js';
import { fillOfText, solidColorOf } from '../../pixi/fills';
import { hasFixedResolution } from '../../pixi/nodeDetails';
import { parseSceneColor } from '../format/colors';
import type { TextNode } from '../format/schema';
import { colorKey, setKey } from './draftKeys';
import type { SceneAssets } from './SceneAssets';
import { requireValues, UnsavableEdit } from './UnsavableEdit';

/** @param file The scene file that the node is to be written in. */
export function readText(text: Text, written: TextNode | undefined, file: string, assets: SceneAssets): TextNode {
  refuseOtherStyles(text);
  const { style, anchor } = text;
  const node: TextNode = { ...written, type: 'text', text: text.text };
  const family = [style.fontFamily].flat().join(', ');
  if (family !== assets.familyOf(file, node.fontFamily ?? 'sans-serif')) {
    node.fontFamily = assets.familyNameIn(file, family);
  }
  setKey(node, 'fontSize', style.fontSize, 16);
  setKey(node, 'bold', ['bold', '700'].includes(`${style.fontWeight}`), false);
  setKey(node, 'italic', style.fontStyle === 'italic', false);
  const { fill = 'black' } = node;
  if (style.fill !== parseSceneColor(fill).toHexa()) {
    const color = solidColorOf(fillOfText(style));
    if (!color) throw new UnsavableEdit('its style.fill', 'Give it one colour before saving.');
    setKey(node, 'fill', colorKey(color, fill), 'black');
  }
  if (style.align === 'justify') requireValues(style, { align: 'left' }, 'style.');
  else setKey(node, 'align', style.align, 'left');
  setKey(node, 'wrapWidth', style.wordWrap ? style.wordWrapWidth : undefined);
  setKey(node, 'lineHeight', style.lineHeight || undefined);
  setKey(node, 'letterSpacing', style.letterSpacing, 0);
  setKey(node, 'anchorX', anchor.x, 0);
  setKey(node, 'anchorY', anchor.y, 0);
  return node;
}

function refuseOtherStyles(text: Text): void {
  const { style } = text;
  const { fontVariant, leading, padding, textBaseline, trim, whiteSpace, stroke, dropShadow } =
    TextStyle.defaultTextStyle;
  requireValues(style, { fontVariant, leading, padding, textBaseline, trim, whiteSpace }, 'style.');
  // A program may give all its texts these, through Pixi's defaults. Then a built text has them too.
  if (!stroke) requireValues(style, { stroke: null }, 'style.');
  if (!dropShadow) requireValues(style, { dropShadow: null }, 'style.');
  if (style.filters?.length) requireValues(style, { filters: null }, 'style.');
  if (Object.keys(style.tagStyles ?? {}).length > 0) requireValues(style, { tagStyles: null }, 'style.');
  if (style.wordWrap) requireValues(style, { breakWords: true }, 'style.');
  if (style.fontStyle !== 'italic') requireValues(style, { fontStyle: 'normal' }, 'style.');
  if (!['bold', '700', '400'].includes(`${style.fontWeight}`)) requireValues(style, { fontWeight: 'normal' }, 'style.');
  if (hasFixedResolution(text)) requireValues(text, { resolution: null });
  requireValues(text, { textureStyle: null, autoGenerateMipmaps: TextureSource.defaultOptions.autoGenerateMipmaps });
}
