import { Path } from '@oriel/scene2d';
import { isNone, parseSceneColor } from '../format/colors';
import { messageOf } from '../SceneError';
import type { Gradients } from './Gradients';
import type { OutlineNode } from './shapes';

const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi;

export function buildPath(node: OutlineNode, gradients: Gradients): Path {
  const { fill, fillRule, stroke, strokeWidth: width, strokeCap: cap, strokeJoin: join } = node;
  // It has a fill at first, so that its bounds are those of its outline.
  const path = new Path({ fill: 'black', fillRule });
  if (node.type === 'polygon') path.d = `M${node.points.join(' ')}Z`;
  else setData(path, node.d);
  if (!fill || isNone(fill)) path.fill = null;
  else path.fill = typeof fill === 'string' ? parseSceneColor(fill) : gradients.placeOver(fill, path.bounds);
  if (stroke && !isNone(stroke)) path.stroke = { color: parseSceneColor(stroke), width, cap, join };
  return path;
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
