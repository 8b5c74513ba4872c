export const WIDTH = 1280;
export const HEIGHT = 720;
export const THUMBNAIL_SIZE = 128;

const panels = { kind: 'sprites', grid: 4, count: 2000, size: 8 };
const crowd = { kind: 'sprites', grid: 1, count: 100_000, size: 4, cell: [160, 90] };
const map = { kind: 'sprites', grid: 1, count: 100_000, size: 16, screens: 10, cell: [640, 360] };

/**
 * `grid`: panels a side. `count`: sprites a panel. `screens`: the world's size a side. `cell`: the drawing order
 * goes through cells of this size, and is random without it. `change`: the edit of each frame.
 */
export const WORKLOADS = {
  A: { title: '16 panels × 2,000 sprites, idle', ...panels, change: 'none' },
  B: { title: '16 panels, one sprite moves', ...panels, change: 'one' },
  C: { title: '16 panels, every sprite moves', ...panels, change: 'all' },
  D10: { title: 'one of 10,000 moves', ...crowd, count: 10_000, change: 'one' },
  D100: { title: 'one of 100,000 moves', ...crowd, change: 'one', measuresStart: true },
  E: { title: 'pan over 100,000, 1% in view', ...map, change: 'pan' },
  F: { title: '200 thumbnails of 200 shapes, in all', kind: 'thumbnails' },
  G: { title: 'add one, remove one among 100,000', ...crowd, change: 'replace' },
  H: { title: '100 scattered of 100,000 move', ...crowd, change: 'hundred' },
  // Its edits differ in cost, and a median would hide the dear ones.
  I: { title: 'one edit among 10,000 mixed nodes', kind: 'mixed', average: 'mean' },
};
