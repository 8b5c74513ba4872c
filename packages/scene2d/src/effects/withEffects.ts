import { Color, multiplyHexColors, type Matrix } from 'pixi.js';
import { copyBox, emptyBox, shiftBox } from '../common/box';
import { colorOf } from '../pixi/nodeState';
import type { PaintArea } from '../render/EffectDrawer';
import type { PictureSteps } from '../render/PictureSteps';
import type { EffectScope } from '../world/EffectScope';
import { reportIfCannotBlur } from './reportIfCannotBlur';
import { SHADE } from './pictureSteps';
import { soften } from './soften';

/** The shadows that follow a scope's ink, and then the blur of both. */
export function withEffects(
  ink: PaintArea,
  { record, effects, form }: EffectScope,
  toPixels: Matrix,
  steps: PictureSteps,
): PaintArea {
  const { node, tracker } = record;
  const { a, b, c, d } = toPixels;
  const shadows = form!.box ? [] : effects!.shadows;
  // An inset one lies on the ink alone, and so comes before any that widens the picture.
  const inOrder = [...shadows.filter(({ inset }) => inset).reverse(), ...shadows.filter(({ inset }) => !inset)];
  const tint = record === tracker.root ? 0xffffff : new Color(colorOf(node) & 0xffffff).toBgrNumber();
  if (effects!.blur > 0 || shadows.some(({ blur }) => blur > 0)) reportIfCannotBlur(node, steps.engine);

  const shaded: PaintArea = (area, step) => {
    let picture = ink(area, step);
    for (const { x, y, blur, spread, color, alpha, inset } of inOrder) {
      const back = { x: -a * x - c * y, y: -b * x - d * y };
      const shifted: PaintArea = (wanted, wantedStep) => {
        const drawn = ink(shiftBox(copyBox(emptyBox(), wanted), back), wantedStep);
        return { ...drawn, x: drawn.x - back.x, y: drawn.y - back.y };
      };
      const cover = soften(shifted, toPixels, blur / 2, inset ? -spread : spread, steps)(area, step);
      const place = [picture.x - cover.x, picture.y - cover.y, step].map((pixels) => pixels / cover.step);
      const paint = new Color(multiplyHexColors(color, tint)).toRgbArray();
      picture = steps.run(SHADE, [picture, cover], [...place, +inset, ...paint, alpha]);
    }
    return picture;
  };
  return effects!.blur > 0 ? soften(shaded, toPixels, effects!.blur, 0, steps) : shaded;
}
