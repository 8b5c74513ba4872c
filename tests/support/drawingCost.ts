import { DrawTimer } from '../../packages/scene2d/src/render/DrawCost';

/**
 * Gives an engine the default frame budget, and has each whole drawing count as `wholeMs` whatever the clock says.
 * The result undoes that.
 */
export function setDrawingCost(engine, wholeMs: number, msPerResampledPixel = 0) {
  const timer = engine.parts.get(DrawTimer);
  const { frameBudget } = engine;
  engine.frameBudget = 12;
  timer.time = (cost, _share, _pixels, draw) => {
    draw();
    cost.wholeMs = wholeMs;
  };
  Object.defineProperty(timer, 'msPerResampledPixel', { value: msPerResampledPixel, configurable: true });
  return () => {
    engine.frameBudget = frameBudget;
    delete timer.time;
    delete timer.msPerResampledPixel;
  };
}

/** Makes a picture equal another where a surface says that it is still soft. */
export function ignoreSoftAreas(actual, expected, { painter, grid }) {
  for (const area of painter.findSoftAreas()) {
    const { left, top, right, bottom } = area.scale(grid.scale).ceil();
    for (let y = Math.max(top, 0); y < Math.min(bottom, actual.height); y++) {
      const [from, to] = [Math.max(left, 0), Math.min(right, actual.width)].map((x) => (y * actual.width + x) * 4);
      actual.data.set(expected.data.subarray(from, to), from);
    }
  }
}
