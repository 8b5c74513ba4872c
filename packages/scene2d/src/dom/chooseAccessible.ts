// A page gets slow with thousands of elements, so of many accessible nodes only some have one at a time.

import { remember } from '@oriel/core';
import type { Container, Matrix, Size } from 'pixi.js';
import { boxOf, emptyBox, isEmpty, mapBox, type Box } from '../common/box';
import { ancestry, NodeStep, type PlacedWorld, type ViewportStep } from '../input/eventPath';
import { tabRankOf } from '../input/tabRankOf';
import { reachOf } from '../world/areas';
import { innerRecordOf } from '../world/links';
import { outlineOf } from './accessibleElement';

export type Places = ReadonlyMap<Container, PlacedWorld>;

/** So many of those nearest to the view have elements. */
const NEAREST = 256;

/** The nearest accessible node around a step's, through any containers. */
export function accessibleParentOf(step: NodeStep, places: Places): NodeStep | undefined {
  const around = ancestry(step.parent).filter((each) => each instanceof NodeStep);
  return around.find(({ node, placed }) => places.get(node) === placed);
}

/**
 * The nodes that get elements, in the order of their trees: those nearest to the view, those that Tab may go to next, and
 * all that hold any of them.
 */
export function chooseAccessible(places: Places, focused: Container | undefined): NodeStep[] {
  const all = [...places].map(([node, placed]) => placed.stepAt(node));
  if (all.length <= NEAREST) return all;
  const chosen = new Set([...nearestOf(all), ...nextStopsOf(all, focused)]);
  for (const step of chosen) chosen.add(accessibleParentOf(step, places) ?? step);
  return all.filter((step) => chosen.has(step));
}

/** The focused node with its neighbours, and the two ends of each viewport, by which Tab comes into it. */
function nextStopsOf(all: NodeStep[], focused: Container | undefined): NodeStep[] {
  const stops = all.filter(({ node }) => !(node.tabIndex! < 0) || node === focused);
  stops.sort((a, b) => tabRankOf(a.node) - tabRankOf(b.node));
  const at = stops.findIndex(({ node }) => node === focused);
  const ends = [stops, stops.toReversed()].flatMap((order) => [
    ...new Map(order.map((step) => [step.viewportStep, step])).values(),
  ]);
  return at < 0 ? ends : [...ends, ...stops.slice(Math.max(at - 1, 0), at + 2)];
}

function nearestOf(all: NodeStep[]): NodeStep[] {
  const views = new Map<PlacedWorld, { toView: Matrix; size: Size; distance: number }>();
  const distanceOfView = ({ host, display }: ViewportStep): number =>
    host ? distanceOf(host) : display!.isInSight ? 0 : Number.MAX_SAFE_INTEGER;
  const distanceOf = ({ node, placed, viewportStep }: NodeStep): number => {
    const { toView, size, distance } = remember(views, placed, () => ({
      toView: viewportStep.view.toWindow.clone().invert().append(placed.toWindow),
      size: viewportStep.view.size,
      distance: distanceOfView(viewportStep),
    }));
    const box = boxInWorld(node);
    const { minX, minY, maxX, maxY } = mapBox(box, box, toView);
    return distance + Math.max(0, -maxX, -maxY, minX - size.width, minY - size.height);
  };
  const measured = all.map((step) => ({ step, distance: distanceOf(step) }));
  measured.sort((a, b) => a.distance - b.distance);
  return measured.slice(0, NEAREST).map(({ step }) => step);
}

/** From the boxes that its world keeps, which is many times quicker than Pixi's bounds. */
function boxInWorld(node: Container): Box {
  const record = innerRecordOf(node);
  const box = record && reachOf(record, emptyBox()).box;
  if (box && !isEmpty(box)) return mapBox(box, box, record.tracker.root.node.worldTransform);
  return mapBox(emptyBox(), boxOf(outlineOf(node)), node.worldTransform);
}
