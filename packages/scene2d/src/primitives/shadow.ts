// The shadow of a box is a ring of triangles around it, or for an inset one just inside it. Each pixel works out the blur
// of the box where it lies, so it needs no texture, and shares a draw call with the box.

import type { ShaderPart } from '@oriel/core';
import { Matrix } from 'pixi.js';
import type { FullShadow } from '../common/NodeEffects';
import { RING, writeBoxWords, type Shape } from './box';
import {
  FEATURES,
  INNER,
  INSET,
  SHADOW,
  tinted,
  writeCorners,
  type PackContext,
  type Placement,
  Run,
} from './vertices';

/** A shadow with no blur is measured in this share of its box. */
const LEAST_DEVIATION = 2 ** -20;
const CENTRE = { minX: 0, minY: 0, maxX: 0, maxY: 0 };

const placed = new Matrix();

/** As CSS has it: a corner that is sharper than the spread is wide stays fairly sharp. The shader does the same. */
export const radiusAfter = (radius: number, spread: number): number =>
  Math.max(0, radius + spread * (spread > radius ? 1 + (radius / spread - 1) ** 3 : 1));

/** A shadow in the space of its box, which may be scaled or turned in the node's. */
export function shadowIn({ transform }: Shape, shadow: FullShadow): FullShadow {
  const { a, b, c, d } = transform;
  const area = a * d - b * c;
  const scale = Math.sqrt(Math.abs(area));
  const { x, y, blur, spread } = shadow;
  return {
    ...shadow,
    x: (d * x - c * y) / area,
    y: (a * y - b * x) / area,
    blur: blur / scale,
    spread: spread / scale,
  };
}

/**
 * Its vertices all lie on the centre of the box, and its unit is the deviation of the blur. `aUV` is the box's half size,
 * `aSizes` its radius, the spread and the offset, and `aStroke` is opaque if the box is.
 */
export function packShadow(
  context: PackContext,
  run: Run,
  placement: Placement,
  box: Shape,
  given: FullShadow,
  isOpaque: boolean,
): void {
  const { x, y, blur, spread, color, alpha, inset } = shadowIn(box, given);
  const unit = Math.max(blur / 2, Math.max(box.halfWidth, box.halfHeight) * LEAST_DEVIATION);
  placed.set(unit, 0, 0, unit, 0, 0).prepend(box.transform).prepend(placement.transform);
  context.store.place(run, 8, RING, null, placement.blendMode);
  run.isOpaque = false;
  run.features = FEATURES.boxes | FEATURES.shadows;
  const paint = tinted(color, alpha, placement);
  const flags = SHADOW | (inset ? INSET : 0);
  writeCorners(context, run.first, placed, CENTRE, box.halfWidth / unit, box.halfHeight / unit, paint, flags);
  writeCorners(
    context,
    run.first + 4,
    placed,
    CENTRE,
    box.halfWidth / unit,
    box.halfHeight / unit,
    paint,
    flags | INNER,
  );
  const cover = tinted(0, +isOpaque, placement);
  writeBoxWords(
    context.store,
    run,
    placed,
    box.radius / unit,
    (inset ? -spread : spread) / unit,
    x / unit,
    y / unit,
    cover,
  );
}

const outerQuad = /* @__PURE__ */ new Run();

/** A shadow's ring with its hole filled in, which gives the same picture. The result holds until the next call. */
export function outerQuadOf({ first, blendMode, features }: Run): Run {
  outerQuad.first = outerQuad.serial = first;
  outerQuad.count = 8;
  outerQuad.blendMode = blendMode;
  outerQuad.features = features;
  return outerQuad;
}

/** In pixels: the blur that only smooths an edge. */
const SMOOTHING = '0.3';
/** Near a corner, the box is blurred as so many rectangles. */
const SLICES = '6.0';

/**
 * It borrows the varyings of boxes, all in deviations. `vPoint` is from the box's centre. `vBox` is the shadow's half size,
 * its radius, and 4. `vInsets` is the box's half size less its radius, that radius, and the pixels in a deviation.
 * `vStroke` is the offset, then 1 for an inset shadow, and how many pixels the shadow goes on under the box.
 */
export const SHADOW_SHADER: ShaderPart = {
  vertexFunctions: `
    void placeShadow() {
      float scale = min(length(axisToPixels(aAxes.xy)), length(axisToPixels(aAxes.zw)));
      float unit = max(1.0, ${SMOOTHING} / scale);
      float spread = aSizes.y;
      vec2 size = max(aUV + spread, vec2(0.0));
      float sharpness = 1.0 - saturate(aSizes.x / max(spread, 1e-9));
      float radius = clamp(aSizes.x + spread * (1.0 - step(0.0, spread) * sharpness * sharpness * sharpness), 0.0, min(size.x, size.y));
      bool isInset = (flags & ${INSET}) != 0;

      // The ring's outside, and its hole, where the pixels would be empty.
      vec2 middle = aSizes.zw;
      vec2 reach = size + 3.0 * unit;
      vec2 holeMiddle = vec2(0.0);
      vec2 hole = aUV - 0.3 * aSizes.x - 2.0 / scale;
      if (isInset) {
        holeMiddle = middle;
        hole = size - 0.3 * radius - 3.0 * unit;
        middle = vec2(0.0);
        reach = aUV + 0.5 / scale;
      }
      vec2 own = middle + corner * reach;
      if ((flags & ${INNER}) != 0) {
        own = clamp(holeMiddle + corner * hole * step(0.0, min(hole.x, hole.y)), middle - reach, middle + reach);
      }
      inSpace += aAxes.xy * own.x + aAxes.zw * own.y;

      vUnit = -1.0;
      vPoint = own / unit;
      vBox = vec4(vec3(size, radius) / unit, 4.0);
      vInsets = vec4(vec3(aUV - aSizes.x, aSizes.x) / unit, scale * unit);
      // Going on under an opaque box leaves no light line along its smooth edge.
      vStroke = vec4(aSizes.zw / unit, float(isInset), step(0.999, toVertexColor(aStroke).a) * float(!isInset));
    }`,
  vertex: `if (kind == ${SHADOW}) { placeShadow(); }`,
  functions: `
    // The share of a normal distribution that lies below each of three values, less a half. It is flat past 3 deviations.
    vec3 sharesBelow(vec3 deviations) {
      vec3 t = clamp(deviations / 3.0, vec3(-1.0), vec3(1.0));
      vec3 s = t * t;
      return t * (1.1945 + s * (-1.7396 + s * (2.0357 + s * (-1.4178 + s * 0.4272))));
    }

    // A blurred rectangle is the product of two such shares. The slices run the way in which the nearest side is steeper.
    float blurredBox(vec2 fromCentre, vec2 halfSize, float radius) {
      vec2 point = abs(fromCentre);
      vec2 size = halfSize;
      if (point.y - size.y > point.x - size.x) {
        point = point.yx;
        size = size.yx;
      }
      float straight = size.y - radius;
      float start = max(-size.y, point.y - 3.0);
      float end = max(start, min(size.y, point.y + 3.0));
      float slices = mix(1.0, ${SLICES}, step(straight + 0.02, max(end, -start)) * step(0.02, radius));
      float thickness = (end - start) / slices;
      float below = sharesBelow(vec3(start - point.y)).x;
      float sum = 0.0;
      float slice = 0.5;
      for (;;) {
        float middle = start + slice * thickness;
        float inCorner = max(abs(middle) - straight, 0.0);
        float width = size.x - radius + sqrt(max(radius * radius - inCorner * inCorner, 0.0));
        vec3 shares = sharesBelow(vec3(width, -width, middle + 0.5 * thickness) - point.xxy);
        sum += (shares.x - shares.y) * (shares.z - below);
        below = shares.z;
        slice += 1.0;
        if (slice > slices) { break; }
      }
      return sum;
    }

    vec4 paintShadow() {
      vec2 past = abs(vPoint) - vInsets.xy;
      float depth = vInsets.z - length(max(past, vec2(0.0))) - min(max(past.x, past.y), 0.0);
      float inBox = saturate(depth * vInsets.w + 0.5 - vStroke.w);
      float blurred = blurredBox(vPoint - vStroke.xy, vBox.xy, vBox.z);
      return vColor * mix(blurred * (1.0 - inBox), (1.0 - blurred) * inBox, step(0.5, vStroke.z));
    }`,
};
