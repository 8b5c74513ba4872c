// The steps that shadows and blurs are made of. A GPU blurs along one line at a time, and Canvas 2D all at once.

import { createContext2d } from '@oriel/core';
import { Color, Matrix } from 'pixi.js';
import { emptyBox, magnification, mapBox } from '../common/box';
import type { PictureStep } from '../render/PictureSteps';

/** Along one line: `uA` is its direction and the deviation, in texels. Each sample lies between two texels, and takes both. */
export const BLUR_ALONG: PictureStep = {
  shader: `
    float last = floor(3.0 * uA.z);
    float ratio = exp(-0.5 / (uA.z * uA.z));
    float bend = ratio * ratio;
    float weight = 1.0;
    float total = 1.0;
    vec4 sum = source(pixel);
    for (float at = 1.0; at <= last; at += 2.0) {
      float near = weight * ratio;
      weight = near * ratio * bend * step(at + 1.0, last);
      ratio *= bend * bend;
      vec2 away = uA.xy * (at + weight / (near + weight));
      sum += (source(pixel + away) + source(pixel - away)) * (near + weight);
      total += 2.0 * (near + weight);
    }
    result = sum / total;`,
};

/** Canvas 2D blurs evenly, so it does that where the deviation is even. `values` are the deviation along each of two axes. */
export const BLUR_ON_CANVAS: PictureStep = {
  onCanvas(context, [source], [a, b, c, d]) {
    const deviation = magnification(new Matrix(a, b, c, d));
    const { width, height } = source;
    const fromEven = new Matrix(a / deviation, b / deviation, c / deviation, d / deviation);
    const toEven = fromEven.clone().invert();
    const margin = Math.ceil(3 * deviation);
    const box = mapBox(
      emptyBox(),
      { minX: -margin, minY: -margin, maxX: width + margin, maxY: height + margin },
      toEven,
    );
    const [left, top] = [Math.floor(box.minX), Math.floor(box.minY)];
    const [padded, blurred] = [0, 1].map(() => createContext2d(Math.ceil(box.maxX) - left, Math.ceil(box.maxY) - top));
    // As in the shader, the picture goes on in mirror image.
    for (let row = -Math.ceil(margin / height); row * height < height + margin; row++) {
      for (let column = -Math.ceil(margin / width); column * width < width + margin; column++) {
        const [flipX, flipY] = [column & 1, row & 1];
        const mirror = new Matrix(1 - 2 * flipX, 0, 0, 1 - 2 * flipY, (column + flipX) * width, (row + flipY) * height);
        setTransform(padded, mirror.prepend(toEven).translate(-left, -top));
        padded.drawImage(source, 0, 0);
      }
    }
    blurred.filter = `blur(${deviation}px)`;
    blurred.drawImage(padded.canvas, 0, 0);
    setTransform(context, fromEven);
    context.drawImage(blurred.canvas, left, top);
  },
};

const RING_POINTS = 12;

/** Takes the most, or the least, alpha on an ellipse and at its centre. `uA` has its axes, and `uB` 1 for the most, and a turn. */
export const GROW: PictureStep = {
  shader: `
    float most = source(pixel).a * uB.x;
    for (float at = 0.0; at < ${RING_POINTS}.0; at += 1.0) {
      float angle = (at + uB.y) * ${(2 * Math.PI) / RING_POINTS};
      most = max(most, source(pixel + uA.xy * cos(angle) + uA.zw * sin(angle)).a * uB.x);
    }
    result = vec4(abs(most));`,
  onCanvas(context, [source], [a, b, c, d, sign, turn]) {
    const { width, height } = source;
    const { data } = source.getContext('2d')!.getImageData(0, 0, width, height);
    const result = context.createImageData(width, height);
    result.data.set(data);
    for (let point = 0; point < RING_POINTS; point++) {
      const angle = ((point + turn) * 2 * Math.PI) / RING_POINTS;
      const x = a * Math.cos(angle) + c * Math.sin(angle);
      const y = b * Math.cos(angle) + d * Math.sin(angle);
      const shift = (Math.floor(y) * width + Math.floor(x)) * 4;
      const across = x - Math.floor(x);
      const down = y - Math.floor(y);
      // What wraps round the edges lies in the picture's margin.
      for (let at = 3 + Math.max(0, -shift); at < data.length - Math.max(0, shift + width * 4 + 4); at += 4) {
        const from = at + shift;
        const upper = data[from] + (data[from + 4] - data[from]) * across;
        const lower = data[from + width * 4] + (data[from + width * 4 + 4] - data[from + width * 4]) * across;
        const alpha = upper + (lower - upper) * down;
        if (alpha * sign > result.data[at] * sign) result.data[at] = alpha;
      }
    }
    context.putImageData(result, 0, 0);
  },
};

/**
 * Adds the alpha of a second picture as a shadow. `uA` is where the first's corner lies in the second, how many of the
 * second's texels one of its own covers, and 1 for an inset shadow. `uB` is the colour.
 */
export const SHADE: PictureStep = {
  shader: `
    vec4 ink = source(pixel);
    float cover = second(uA.xy + pixel * uA.z).a;
    vec4 shadow = vec4(uB.rgb, 1.0) * uB.a * abs(uA.w - cover);
    result = mix(ink + shadow * (1.0 - ink.a), ink * (1.0 - shadow.a) + shadow * ink.a, uA.w);`,
  onCanvas(context, [ink, cover], [x, y, scale, isInset, ...color]) {
    const shadow = createContext2d(ink.width, ink.height);
    shadow.drawImage(cover, -x / scale, -y / scale, cover.width / scale, cover.height / scale);
    shadow.globalCompositeOperation = isInset ? 'source-out' : 'source-in';
    shadow.fillStyle = new Color(color).toHexa();
    shadow.fillRect(0, 0, ink.width, ink.height);
    context.drawImage(ink, 0, 0);
    context.globalCompositeOperation = isInset ? 'source-atop' : 'destination-over';
    context.drawImage(shadow.canvas, 0, 0);
  },
};

export function setTransform(context: CanvasRenderingContext2D, { a, b, c, d, tx, ty }: Matrix): void {
  context.setTransform(a, b, c, d, tx, ty);
}
