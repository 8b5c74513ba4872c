import { blend, clamp, hash, noise, sculpt, shade, type Rgb } from './sculpt';

const STONE: Rgb = [0.62, 0.6, 0.57];
const MOSS: Rgb = [0.2, 0.33, 0.14];
const BRASS: Rgb = [0.95, 0.72, 0.32];

/** A rounded rise from 0 to 1, over the first `width` units inside an edge. */
const bevel = (inside: number, width: number): number => Math.sqrt(1 - (1 - clamp(inside / width)) ** 2);

export const COBBLES_SIZE = 320;

/** Wet cobbles that tile: the cells around scattered points, with moss in the joints. */
export const cobbles = sculpt(COBBLES_SIZE, 1, (x, y) => {
  const [u, v] = [x / 32 + 15, y / 32 + 15];
  let [nearest, second, id] = [9, 9, 0];
  for (let near = 0; near < 9; near++) {
    const [column, row] = [Math.floor(u) + (near % 3) - 1, Math.floor(v) + Math.floor(near / 3) - 1];
    const key = (column % 10) * 10 + (row % 10);
    const distance = Math.hypot(column + 0.15 + hash(key, 1) * 0.7 - u, row + 0.15 + hash(key, 2) * 0.7 - v);
    if (distance < nearest) [second, nearest, id] = [nearest, distance, key];
    else second = Math.min(second, distance);
  }
  const inside = (second - nearest) * 16 - 0.8;
  const grain = noise(u * 8, v * 8, 80);
  const damp = noise(u / 2, v / 2, 5);
  const stone = shade(
    blend([0.55, 0.56, 0.62], [0.68, 0.58, 0.48], hash(id, 3)),
    0.42 + hash(id, 4) * 0.28 + grain * 0.1,
  );
  return {
    height: bevel(inside, 6) * 3.4 - nearest * nearest * 2 + grain * 0.5 + 2,
    color: blend(shade(MOSS, 0.1 + damp * 0.7), stone, inside / 1.2),
    roughness: inside > 0 ? 0.85 - clamp(damp * 2 - 0.4) * 0.52 : 1,
  };
});

export const pillar = sculpt(64, 2, (x, y) => {
  const radius = Math.hypot(x, y);
  const shaft = 22 + Math.cos(Math.atan2(y, x) * 14) * 1.3 - radius;
  const plinth = 30 - Math.max(Math.abs(x), Math.abs(y));
  const grain = noise(x / 3 + 40, y / 3 + 40);
  return {
    height: bevel(plinth, 3) * 6 + bevel(shaft, 7) * 13 - bevel(11 - radius, 3) * 2.5 + grain * 0.6,
    color: blend(shade(STONE, (shaft > 0 ? 1.35 : 0.75) + grain * 0.15), MOSS, noise(x / 9 + 9, y / 9 + 9) * 3 - 2),
    alpha: clamp(plinth * 2),
  };
});

export const crate = sculpt(56, 2, (x, y) => {
  const inside = 27 - Math.max(Math.abs(x), Math.abs(y));
  const beam = Math.max(7 - inside, 4.5 - Math.abs(x - y) / 1.4);
  const plank = 4.8 - Math.abs(((x + 30) % 10) - 5);
  const grain = noise(x * 1.2 + 50, y / 9 + 50);
  const nail = 2.2 - Math.hypot(Math.abs(x) - 23, Math.abs(y) - 23);
  return {
    height:
      bevel(inside, 2) * (9 + (beam > 0 ? 2 + bevel(beam, 1.5) * 1.5 : bevel(plank, 1))) +
      bevel(nail, 2) * 1.5 +
      grain * 0.35,
    color: nail > 0 ? BRASS : shade([0.72, 0.47, 0.25], (beam > 0 ? 0.95 : 0.4 + clamp(plank) * 0.3) + grain * 0.2),
    alpha: clamp(inside * 2),
    metallic: clamp(nail * 2) * 0.7,
    roughness: nail > 0 ? 0.35 : 0.75,
  };
});

export const bush = sculpt(120, 1.5, (x, y) => {
  let top = { height: 0, color: shade(MOSS, 0.3), alpha: 0, roughness: 0.5 };
  for (let leaf = 0; leaf < 110; leaf++) {
    const [angle, reach] = [leaf * 2.4, Math.sqrt(leaf) * 4.4];
    const [dx, dy] = [x - Math.cos(angle) * reach, y - Math.sin(angle) * reach];
    if (dx * dx + dy * dy > 170) continue;
    const turn = angle + hash(leaf) - 0.5;
    const [along, across] = [
      dx * Math.cos(turn) + dy * Math.sin(turn),
      Math.abs(dy * Math.cos(turn) - dx * Math.sin(turn)),
    ];
    const inside = 6.5 * (1 - (along / 12.5) ** 2) - across;
    const height = 26 - leaf * 0.18 - across * 0.45 - along * 0.2;
    if (inside <= 0 || height < top.height) continue;
    const color = shade(
      blend([0.2, 0.5, 0.2], [0.45, 0.62, 0.2], hash(leaf, 1)),
      0.65 + clamp(inside / 2) * 0.45 - leaf / 400,
    );
    top = { ...top, height, color, alpha: Math.max(top.alpha, clamp(inside * 1.5)) };
  }
  return top;
});

/** A dais with a brass ring and glowing runes, around a basin. */
export const shrine = sculpt(240, 1.5, (x, y) => {
  const radius = Math.hypot(x, y);
  const turn = (Math.atan2(y, x) / Math.PI + 1) * 9;
  const side = ((turn % 1) - 0.5) * radius * 0.349;
  const [joint, grain] = [radius * 0.1745 - Math.abs(side), noise(x / 3 + 60, y / 3 + 60)];
  const [ring, rim] = [3.5 - Math.abs(radius - 98), 8 - Math.abs(radius - 58)];
  // Each rune is a stave with two twigs.
  const up = radius - 81;
  const twig = (which: number): number => {
    const slant = hash(Math.floor(turn), which) > 0.5 ? 0.8 : -0.8;
    const fits = Math.abs(side) < 6 && (side * slant > 0 || hash(Math.floor(turn), which + 4) > 0.5);
    return fits ? Math.abs(up - which * 4 - side * slant) * 0.8 : 9;
  };
  const rune = Math.abs(up) < 9 ? clamp(1.5 - Math.min(Math.abs(side), twig(1), twig(-1))) : 0;
  return {
    height:
      bevel(118 - radius, 5) * 5 +
      bevel(joint, 2) +
      bevel(ring, 3.5) * 3 +
      bevel(rim, 7) * 8 -
      rune +
      (ring > 0 ? 0 : grain * 0.5) +
      2,
    color: ring > 0 ? BRASS : shade(STONE, (rim > 0 ? 1 : 0.4 + clamp(joint) * 0.35) + grain * 0.14),
    alpha: clamp(118 - radius),
    metallic: clamp(ring) * 0.7,
    roughness: ring > 0 ? 0.4 : 0.8,
    glow: shade([0.15, 0.85, 1], rune),
  };
});

export const water = sculpt(104, 1.5, (x, y) => ({
  height: 6 + Math.sin(Math.hypot(x, y) / 2.2 + noise(x / 14 + 9, y / 14 + 9) * 3) * 0.8,
  color: [0.03, 0.16, 0.24],
  alpha: clamp(51 - Math.hypot(x, y)),
  roughness: 0.3,
}));

/** Its glass glows in whatever `emissive` colour the sprite has. */
export const lantern = sculpt(32, 3, (x, y) => {
  const radius = Math.hypot(x, y);
  const bar = 0.9 - Math.abs(Math.sin(Math.atan2(y, x) * 3)) * radius * 0.33;
  const frame = Math.max(radius - 11, 3.5 - radius, bar);
  return {
    height: bevel(14 - radius, 6) * 8 + bevel(frame, 1.5) * 1.5,
    color: shade(BRASS, 0.3),
    alpha: clamp((14 - radius) * 3),
    metallic: 0.6,
    roughness: 0.45,
    glow: shade([1, 1, 1], clamp(0.5 - frame * 3) * (1.2 - radius / 16)),
  };
});
