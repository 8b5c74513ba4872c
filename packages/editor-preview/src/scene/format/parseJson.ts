import { createScanner } from 'jsonc-parser';
import { messageOf, SceneError } from '../SceneError';
import { quote } from './explainIssues';

/** Where V8 gives no position, it quotes the text from this many characters before the fault. */
const QUOTED_BEFORE = 10;

/** As `JSON.parse`, with errors that give the line. */
export function parseJson(text: string, file: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    if (text.trim() === '') throw new SceneError(file, [], 'it is empty. A scene has a "version" and a "root".');
    const reason = findExtension(text) ?? locate(messageOf(cause), text);
    throw new SceneError(file, [], `it is not valid JSON: ${reason}`, { cause });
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

/** Names what JavaScript allows and JSON doesn't, where the parser would only call a character unexpected. */
function findExtension(text: string): string | undefined {
  let comma = -1;
  for (const { start, offset } of tokensOf(text)) {
    if (start === '/' && '/*'.includes(text[offset + 1])) {
      return `it has a comment at ${placeOf(text, offset)}. Remove it, or put it in "meta", which saving keeps.`;
    }
    if (comma >= 0 && '}]'.includes(start)) return `it has a trailing comma at ${placeOf(text, comma)}. Remove it.`;
    if ("'‘’“”".includes(start)) return `it has the quote ${start} at ${placeOf(text, offset)}. Use " in its place.`;
    comma = start === ',' ? offset : -1;
  }
}

/** `JSON.parse` keeps the last, so saving the scene would lose the others. */
function refuseRepeatedKeys(text: string, file: string): void {
  const open: Set<string>[] = [];
  let key = { value: '', offset: 0 };
  for (const token of tokensOf(text)) {
    if (token.start === '{') open.push(new Set());
    else if (token.start === '}') open.pop();
    else if (token.start === '"') key = token;
    else if (token.start === ':') {
      const keys = open.at(-1)!;
      if (keys.has(key.value)) {
        const reason = `the key ${quote(key.value)} is given again at ${placeOf(text, key.offset)}. Keep one.`;
        throw new SceneError(file, [], reason);
      }
      keys.add(key.value);
    }
  }
}

/** Each token but white space, with its first character. It stops at a string that has no end. */
function* tokensOf(text: string): Generator<{ start: string; value: string; offset: number }> {
  const scanner = createScanner(text);
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const start = text[offset];
    if (start === '"' && scanner.getTokenError()) return;
    if (start.trim()) yield { start, value: scanner.getTokenValue(), offset };
  }
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
}
