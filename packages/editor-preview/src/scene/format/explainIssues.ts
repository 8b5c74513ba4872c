import type * as z from 'zod/mini';
import type { KeyPath } from '../SceneError';

const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotes',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a pair such as [10, 20]',
  object: 'an object',
  record: 'an object',
};

export function quote(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? String(value));
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

/** For zod: words what was wanted, where the schema has no words of its own. */
export function describeWanted(issue: z.core.$ZodRawIssue): string | undefined {
  const definition = (issue.inst as z.ZodMiniType | undefined)?.def;
  if (definition?.type === 'tuple') return TYPE_NAMES.tuple;
  switch (issue.code) {
    case 'unrecognized_keys':
      return `one of ${Object.keys((issue.inst as z.ZodMiniObject).shape).join(', ')}`;
    case 'invalid_type':
      return TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`;
    case 'invalid_value':
      return `${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(quote).join(', ')}`;
    case 'too_small':
      if (issue.origin === 'array') return `at least ${issue.minimum} items`;
      return issue.inclusive ? `${issue.minimum} or more` : `more than ${issue.minimum}`;
    case 'too_big':
      return `${issue.maximum} or less`;
    case 'invalid_union': {
      const { options, discriminator } = definition as z.core.$ZodDiscriminatedUnionDef<z.ZodMiniObject[]>;
      if (!discriminator) return 'a colour such as "#ff8000", or a gradient';
      return `one of ${options.map(({ shape }) => quote((shape.type as z.ZodMiniLiteral).def.values[0])).join(', ')}`;
    }
  }
}

/** The one fault to tell of. */
export function explainIssues(
  issues: readonly z.core.$ZodIssue[],
  document: unknown,
  base: KeyPath = [],
): { keys: KeyPath; reason: string } {
  // A misspelt key also leaves the right one missing, and the spelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const keys = [...base, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    const [key] = issue.keys;
    return { keys: [...keys, key], reason: `${quote(key)} is not a known key. Use ${issue.message}.` };
  }
  if (issue.code === 'invalid_union') {
    const meant = issue.errors.find(([first]) => first.code !== 'invalid_type' || first.path.length > 0);
    if (meant) return explainIssues(meant, document, keys);
  }
  const value = keys.reduce<unknown>((parent, key) => (parent as Record<PropertyKey, unknown>)?.[key], document);
  return { keys, reason: `it is ${value === undefined ? 'missing' : quote(value)}. Give ${issue.message}.` };
}
