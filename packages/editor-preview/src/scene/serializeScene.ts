import { BuiltScene } from './build/BuiltScene';
import { checkDocument } from './format/checkDocument';
import { checkSceneBytes, toBytes, UNNAMED } from './format/parseScene';
import type { SceneDocument } from './format/schema';
import { withNeededVersion } from './format/versions';

const LINE_LENGTH = 120;

/**
 * Returns the text of a scene file, from a document or from a built scene as it is now. It throws for anything that
 * `parseScene` would refuse, so a saved file can always be opened again. The document's `version` is raised only if one
 * of its keys needs a newer version.
 * @param file The file's name in error messages.
 * @throws SceneError
 * @example
 * scene.root.x = 10;
 * localStorage.setItem('level', serializeScene(scene));
 */
export function serializeScene(scene: SceneDocument | BuiltScene, file?: string): string {
  const isBuilt = scene instanceof BuiltScene;
  file ??= isBuilt ? scene.file : UNNAMED;
  const document = withNeededVersion(checkDocument(isBuilt ? scene.toDocument() : scene, file));
  const text = `${format(JSON.parse(JSON.stringify(document)), '')}\n`;
  checkSceneBytes(toBytes(text), file);
  return text;
}

/** JSON with each short value on one line, so that an edit to a node is a one-line difference. */
function format(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const items = Object.entries(value).map(
    ([key, item]) => (isList ? '' : `${JSON.stringify(key)}: `) + format(item, inner),
  );
  const [open, close] = isList ? '[]' : '{}';
  if (items.length === 0) return open + close;
  const length = items.reduce((sum, item) => sum + item.length + 2, indent.length + 2);
  if (indent && length <= LINE_LENGTH && !items.some((item) => item.includes('\n'))) {
    return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  }
  return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
}
