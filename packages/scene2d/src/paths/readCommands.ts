// The syntax of SVG path data. The usual library for it takes minutes over a polyline of a million points.

export type Command = [letter: string, ...numbers: number[]];

const NUMBER_COUNTS: Record<string, number | undefined> = {
  m: 2,
  l: 2,
  h: 1,
  v: 1,
  c: 6,
  s: 4,
  q: 4,
  t: 2,
  a: 7,
  z: 0,
};
const SPACE = /[\s,]*/y;
const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
const FLAG = /[01]/y;
const EXCERPT = 12;

/**
 * Each command with its own letter, also where the text repeats one by giving more numbers.
 * @param goesOn Whether the text follows other data, and so need not start with a move.
 * @throws SyntaxError that says where the fault is.
 */
export function readCommands(text: string, goesOn: boolean): Command[] {
  const commands: Command[] = [];
  let at = 0;
  const fail = (fault: string): never => {
    const place = at < text.length ? `at "${text.slice(at, at + EXCERPT)}"` : 'at its end';
    throw new SyntaxError(`${fault}, after ${at} characters, ${place}`);
  };
  const endOf = (pattern: RegExp): number => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : -1;
  };

  let letter = '';
  while ((at = endOf(SPACE)) < text.length) {
    if (NUMBER_COUNTS[text[at].toLowerCase()] !== undefined) {
      if (!letter && !goesOn && text[at].toLowerCase() !== 'm') fail('it must start with M');
      letter = text[at++];
    } else if (endOf(NUMBER) < 0 || !NUMBER_COUNTS[letter.toLowerCase()]) fail('a command is expected');
    else if (letter.toLowerCase() === 'm') letter = letter === 'm' ? 'l' : 'L';

    const command: Command = [letter];
    const count = NUMBER_COUNTS[letter.toLowerCase()]!;
    for (let index = 0; index < count; index++) {
      const isFlag = count === NUMBER_COUNTS.a && (index === 3 || index === 4);
      at = endOf(SPACE);
      const end = endOf(isFlag ? FLAG : NUMBER);
      if (end < 0) fail(isFlag ? `${letter} needs a flag of 0 or 1` : `${letter} needs another number`);
      const number = Number(text.slice(at, end));
      if (!Number.isFinite(number)) fail('a number is too large');
      command.push(number);
      at = end;
    }
    commands.push(command);
  }
  return commands;
}
