import { formatCount, SCENE_LIMITS } from '../limits';
import { SceneError } from '../SceneError';
import { describeWanted, explainIssues, quote } from './explainIssues';
import { documentSchema, SCENE_VERSION, type SceneDocument } from './schema';

/** Each level of nodes is an object and a list. The rest is room for `meta`. */
const MAX_NESTING = 2 * SCENE_LIMITS.depth + 100;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Returns the value itself, so that its keys keep their order. */
export function checkDocument(value: unknown, file: string): SceneDocument {
  if (!isObject(value) || Array.isArray(value)) {
    const kind = Array.isArray(value) ? 'a list' : quote(value);
    throw new SceneError(file, [], `it holds ${kind}. A scene is an object with "version" and "root".`);
  }
  // First, since a newer file is likely to have keys that are unknown here.
  if (Number.isInteger(value.version) && (value.version as number) > SCENE_VERSION) {
    const reason = `it is ${value.version}, and this release of Oriel reads up to version ${SCENE_VERSION}. Upgrade Oriel.`;
    throw new SceneError(file, ['version'], reason);
  }
  checkSize(value, file);
  const { error } = documentSchema.safeParse(value, { error: describeWanted });
  if (!error) return value as SceneDocument;
  const { keys, reason } = explainIssues(error.issues, value);
  throw new SceneError(file, keys, reason);
}

/** Before the schema, which would recurse as deep as the file goes. */
function checkSize(document: Record<string, unknown>, file: string): void {
  const { depth, nodes } = SCENE_LIMITS;
  let count = 0;
  let level = [document.root];
  for (let levels = 1; level.length > 0; levels++) {
    count += level.length;
    if (levels > depth) throw new SceneError(file, ['root'], `its nodes are over ${depth} deep. Nest them less.`);
    if (count > nodes) throw new SceneError(file, ['root'], `it has over ${formatCount(nodes)} nodes. Split it.`);
    level = level.flatMap((node) => (isObject(node) && Array.isArray(node.children) ? node.children : []));
  }
  if (isNestedOver(document, MAX_NESTING)) {
    throw new SceneError(file, [], `its values are over ${MAX_NESTING} deep. Nest them less.`);
  }
}

function isNestedOver(value: object, room: number): boolean {
  return room === 0 || Object.values(value).some((inner) => isObject(inner) && isNestedOver(inner, room - 1));
}
