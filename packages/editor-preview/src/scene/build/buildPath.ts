import { Path } from '@oriel/scene2d';
import { isNone, parseSceneColor } from '../format/colors';
import type { ShapeNode } from '../format/schema';
import { messageOf } from '../SceneError';
import type { Gradients } from './Gradients';

const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi;

export type PathNode = Extract<ShapeNode, { type: 'path' }>;

export function buildPath(node: ShapeNode, gradients: Gradients): Path {
  const {
    stroke,
    strokeWidth: width,
    strokeCap: cap,
    strokeJoin: join,
    strokeDash: dash,
    strokeDashOffset: dashOffset,
  } = node;
  const { fill, fillRule } = node as PathNode;
  // It has a fill at first, so that its bounds are those of its outline.
  const path = new Path({ fill: 'black', fillRule });
  setData(path, dataOf(node));
  if (!fill || isNone(fill)) path.fill = null;
  else path.fill = typeof fill === 'string' ? parseSceneColor(fill) : gradients.placeOver(fill, path.bounds);
  if (stroke && !isNone(stroke)) path.stroke = { color: parseSceneColor(stroke), width, cap, join, dash, dashOffset };
  return path;
}

/** Each outline starts where SVG's does, and runs the same way, so that its dashes lie alike. */
function dataOf(node: ShapeNode): string {
  const oval = (x: number, y: number): string => `M${x} 0A${x} ${y} 0 0 1 ${-x} 0A${x} ${y} 0 0 1 ${x} 0Z`;
  switch (node.type) {
    case 'path':
      return node.d;
    case 'polygon':
      return `M${node.points.join(' ')}Z`;
    case 'line':
      return `M${node.points.join(' ')}`;
    case 'circle':
      return oval(node.radius, node.radius);
    case 'ellipse':
      return oval(node.radiusX, node.radiusY);
    case 'rect': {
      const { width, height } = node;
      const radius = Math.min(node.radius ?? 0, width / 2, height / 2);
      const turnTo = (x: number, y: number): string => (radius ? `A${radius} ${radius} 0 0 1 ${x} ${y}` : '');
      const rightSide = `H${width - radius}${turnTo(width, radius)}V${height - radius}${turnTo(width - radius, height)}`;
      return `M${radius} 0${rightSide}H${radius}${turnTo(0, height - radius)}V${radius}${turnTo(radius, 0)}Z`;
    }
  }
}

/** Scene files may have any number as the flag of an arc. */
function setData(path: Path, d: string): void {
  let fault: unknown;
  for (const spell of [() => d, () => respell(d)]) {
    try {
      return void (path.d = spell());
    } catch (error) {
      fault ??= (error as Error).cause;
    }
  }
  throw new Error(
    `its "d" is not valid SVG path data: ${messageOf(fault)}. Give each command all of its numbers, and no more.`,
  );
}

function respell(data: string): string {
  return data.replace(/([a-df-z])([^a-df-z]*)/gi, (_, command: string, rest: string) => {
    const isFlag = (index: number): boolean => /a/i.test(command) && (index % 7 === 3 || index % 7 === 4);
    const numbers = (rest.match(NUMBER) ?? []).map(Number);
    return command + numbers.map((value, index) => (isFlag(index) ? Number(value !== 0) : value)).join(' ');
  });
}
