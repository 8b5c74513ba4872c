import svgpath from 'svgpath';

/** An absolute command. `C` holds the point that it starts at too, and every other curve becomes one. */
export type PathCommand =
  { type: 'M' | 'L'; numbers: [x: number, y: number] } | { type: 'C'; numbers: number[] } | { type: 'Z'; numbers: [] };

const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi;

/** Reads SVG path data as moves, lines and cubic curves. */
export function readPathData(data: string): PathCommand[] {
  // Scene files may have commas anywhere.
  let path = svgpath(data.replaceAll(',', ' '));
  const { err } = path;
  if (err) path = svgpath(respell(data));
  if (path.err) throw invalid(err.replace(/^SvgPath: /, '').replace(/\(?at pos (\d+)\)?/, 'after $1 characters'));

  const commands: PathCommand[] = [];
  path
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _, x, y) => {
      const [type, ...numbers] = segment as [string, ...number[]];
      const [a, b, c, d] = numbers;
      if (!numbers.every(Number.isFinite)) throw invalid('a number is too large');
      if (type === 'M' || type === 'L') commands.push({ type, numbers: [a, b] });
      else if (type === 'H') commands.push({ type: 'L', numbers: [a, y] });
      else if (type === 'V') commands.push({ type: 'L', numbers: [x, a] });
      else if (type === 'C') commands.push({ type, numbers: [x, y, ...numbers] });
      else if (type === 'Q') {
        const controls = [x + 2 * a, y + 2 * b, c + 2 * a, d + 2 * b].map((sum) => sum / 3);
        commands.push({ type: 'C', numbers: [x, y, ...controls, c, d] });
      } else commands.push({ type: 'Z', numbers: [] });
    });
  return commands;
}

/** Scene files may also have leading zeros, and any number as the flag of an arc. */
function respell(data: string): string {
  return data.replace(/([a-df-z])([^a-df-z]*)/gi, (_, command: string, rest: string) => {
    const isFlag = (index: number): boolean => /a/i.test(command) && (index % 7 === 3 || index % 7 === 4);
    const numbers = (rest.match(NUMBER) ?? []).map(Number);
    return command + numbers.map((value, index) => (isFlag(index) ? Number(value !== 0) : value)).join(' ');
  });
}

const invalid = (cause: string): Error =>
  new Error(`its "d" is not valid SVG path data: ${cause}. Give each command all of its numbers, and no more.`);
