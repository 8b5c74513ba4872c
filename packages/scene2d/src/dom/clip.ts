import type { PointData } from 'pixi.js';
import { keepWhere } from '../common/polygons';
import type { ViewportStep } from '../input/eventPath';

/** The part of a convex polygon, in the window's units, that can be seen through a viewport step and all around it. */
export function clipToViewport(polygon: PointData[], viewportStep: ViewportStep): PointData[] {
  const {
    host,
    view: { toWindow, size },
  } = viewportStep;
  let points: PointData[] = polygon.map((point) => toWindow.applyInverse(point));
  points = keepWhere(points, ({ x }) => x);
  points = keepWhere(points, ({ y }) => y);
  points = keepWhere(points, ({ x }) => size.width - x);
  points = keepWhere(points, ({ y }) => size.height - y);
  points = points.map((point) => toWindow.apply(point));
  return host ? clipToViewport(points, host.viewportStep) : points;
}
