/**
 * Each peer has an adapter of its name. `variants` gives the workloads on which each variant runs, and
 * `slowerVariants` those on which another was seen to beat it, so that it runs only when asked for.
 * A peer with `boards` or `artwork` runs those too, with fewer frames than usual where that would take minutes.
 */
export const PEERS = {
  oriel: {
    title: 'Oriel',
    variants: { default: 'A B C D10 D100 E F G H I' },
    boards: {},
    artwork: {},
  },
  'oriel-exact': { title: 'Oriel, with no frame budget', variants: {}, boards: {}, artwork: {} },
  'pixi-plain': {
    title: 'PixiJS, plain',
    variants: { default: 'A B C D10 D100 E F G H I' },
    boards: { frames: 12, largeFrames: 4 },
  },
  'pixi-tuned': {
    title: 'PixiJS, tuned',
    variants: { groups: 'A F', patch: 'B D10 D100 G', particles: 'C E H' },
    slowerVariants: { groups: 'B C D10 D100 E G H', cached: 'D10 D100 E G H', particles: 'B D10 D100 G' },
  },
  konva: {
    title: 'Konva',
    usesCanvas2d: true,
    variants: { layers: 'A C F', redraw: 'B D10 D100 E G H' },
    slowerVariants: { layers: 'B D10 D100 E H', cached: 'B C D10 D100 E G H' },
    boards: { largeFrames: 6 },
  },
  leafer: {
    title: 'Leafer',
    usesCanvas2d: true,
    variants: { flat: 'A B C E F', grouped: 'D10 D100', eager: 'G H' },
    slowerVariants: { flat: 'D10 D100 G H', grouped: 'E G H', split: 'B C' },
    boards: {},
    artwork: {},
  },
  canvas2d: { title: 'Canvas 2D, by hand', usesCanvas2d: true, variants: {}, artwork: {} },
};

/** A cell is one variant of one peer on one workload. */
export function selectCells({ workloads, peers, variants, allVariants }) {
  return workloads.flatMap((workload) =>
    peers.flatMap((peer) => {
      const { variants: usual, slowerVariants = {} } = PEERS[peer];
      return [usual, allVariants || variants ? slowerVariants : {}]
        .flatMap(Object.entries)
        .filter(([variant, list]) => list.split(' ').includes(workload) && (!variants || variants.includes(variant)))
        .map(([variant]) => ({ workload, peer, variant }));
    }),
  );
}

export const variantNames = () => [
  ...new Set(Object.values(PEERS).flatMap((peer) => Object.keys({ ...peer.variants, ...peer.slowerVariants }))),
];
