import type { Outliner } from '@oriel/core';
import type { Drawing } from './Drawing';
import { alphaOf, polygonsOf } from './Figure';

/** A drawing as polygons for Canvas 2D to fill. */
export const outlinerOf =
  ({ figures }: Drawing): Outliner =>
  (toPixels, viewScale, area) =>
    figures.map((figure) => {
      const { rule, color, picture } = figure;
      const sight = { toPixels, viewScale };
      return {
        polygons: polygonsOf(figure, sight, area),
        rule,
        color,
        alpha: alphaOf(figure, sight),
        picture: picture && { ...picture, toTexture: toPixels.clone().invert().prepend(picture.toTexture) },
      };
    });
