/** A seeded generator (mulberry32). The function returned gives an integer in [0, limit). */
export function seededRandom(seed) {
  return (limit) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
}

function color(random, lowest, span) {
  const channel = () => (lowest + random(span)).toString(16).padStart(2, '0');
  return `#${channel()}${channel()}${channel()}`;
}

export const brightColor = (random) => color(random, 64, 192);
export const darkColor = (random) => color(random, 16, 40);
