import { messageOf, SceneError } from '../SceneError';
import { quote } from './explainIssues';

/** A brace, or a string with the colon that makes it a key. */
const TOKEN = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;
/** Where V8 gives no position, it quotes the text from this many characters before the fault. */
const QUOTED_BEFORE = 10;

/** As `JSON.parse`, with errors that give the line. */
export function parseJson(text: string, file: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    if (text.trim() === '') throw new SceneError(file, [], 'it is empty. A scene has a "version" and a "root".');
    throw new SceneError(file, [], `it is not valid JSON: ${locate(messageOf(cause), text)}`, { cause });
  }
  refuseRepeatedKeys(text, file);
  return value;
}

function locate(message: string, text: string): string {
  return message
    .replace(/(?: in JSON)? at position (\d+).*/, (_, offset) => ` at ${placeOf(text, Number(offset))}`)
    .replace(/, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s, (_, isCut, quoted) =>
      isCut ? ` at ${placeOf(text, text.indexOf(quoted) + QUOTED_BEFORE)}` : ` in ${quote(quoted)}`,
    );
}

/** `JSON.parse` keeps the last, so saving the scene would lose the others. */
function refuseRepeatedKeys(text: string, file: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(TOKEN)) {
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (colon) {
      const keys = open.at(-1)!;
      if (keys.has(key)) {
        throw new SceneError(
          file,
          [],
          `the key ${quote(JSON.parse(key))} is given again at ${placeOf(text, index)}. Keep one.`,
        );
      }
      keys.add(key);
    }
  }
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
}
