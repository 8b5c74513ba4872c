// The formula of docs/lighting.md, written from that page and not from the shaders.

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
export const normalize = (vector) => vector.map((value) => value / Math.hypot(...vector));
const mix = (a, b, share) => a + (b - a) * share;
const clamp = (value) => Math.min(Math.max(value, 0), 1);

const TONE_MAPPINGS = {
  none: (c) => c,
  reinhard: (c) => c / (1 + c),
  aces: (c) => (c * (2.51 * c + 0.03)) / (c * (2.43 * c + 0.59) + 0.14),
};

/** The way towards a light, and how much of it arrives. */
function arrival({ x, y, radius, height, rotation = 0, spread, feather, elevation }, point) {
  const axis = [Math.cos(rotation), Math.sin(rotation)];
  if (elevation !== undefined) return [[...axis.map((part) => -part * Math.cos(elevation)), Math.sin(elevation)], 1];
  const offset = [point[0] - x, point[1] - y];
  let strength = Math.max(1 - dot(offset, offset) / radius ** 2, 0) ** 2;
  if (spread) {
    const [outer, inner] = [Math.cos(spread / 2), Math.cos((spread / 2) * (1 - feather))];
    const share = clamp((dot(normalize(offset), axis) - outer) / (inner - outer));
    strength *= share * share * (3 - 2 * share);
  }
  return [normalize([-offset[0], -offset[1], height - point[2]]), strength];
}

/** The bytes of an opaque pixel. Colours are lists of three, and lights are plain objects with their options. */
export function shade(surface, lights, { ambient = [0, 0, 0], toneMapping = 'none' } = {}) {
  const { x, y, color, normal = [0, 0, 1], height = 0, metallic = 0, roughness = 1, emissive = [0, 0, 0] } = surface;
  const a = Math.max(roughness, 0.08) ** 2;
  const sums = color.map((part, channel) => part * ambient[channel] + emissive[channel]);
  for (const light of lights) {
    const [toLight, strength] = arrival(light, [x, y, height]);
    const facing = Math.max(dot(normal, toLight), 0);
    if (facing === 0) continue;
    const mirroring = Math.max(dot(normal, normalize([toLight[0], toLight[1], toLight[2] + 1])), 0);
    const gloss =
      (a / (1 - mirroring ** 2 * (1 - a * a))) ** 2 / (2 * mix(2 * facing * normal[2], facing + normal[2], a));
    color.forEach((part, channel) => {
      const diffuse = (light.color?.[channel] ?? 1) * (light.energy ?? 1) * strength * facing;
      sums[channel] += diffuse * (part * (1 - metallic) + mix(0.04, part, metallic) * gloss);
    });
  }
  return [...sums.map((sum) => clamp(TONE_MAPPINGS[toneMapping](sum)) * 255), 255];
}
