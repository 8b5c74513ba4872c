/** An edit that the format has no words for. `readBack` turns it into a `SceneError` that names the node. */
export class UnsavableEdit extends Error {
  constructor(
    /** Ends the sentence "A scene file can't hold …". */
    readonly edit: string,
    readonly remedy = 'Undo that before saving.',
  ) {
    super(edit);
  }
}

/**
 * Refuses the first member that differs from the one value that a scene file implies for it. Null counts as undefined.
 * @param prefix Leads from the node to the subject, such as `style.`.
 */
export function requireValues<Subject extends object>(
  subject: Subject,
  values: { [Key in keyof Subject]?: Subject[Key] | null },
  prefix = '',
): void {
  for (const key in values) {
    const [actual, wanted] = [subject[key] ?? null, values[key] ?? null];
    if (actual === wanted) continue;
    const value = typeof actual === 'object' ? '' : ` of ${JSON.stringify(actual)}`;
    throw new UnsavableEdit(`its ${prefix}${key}${value}`, `Set that to ${JSON.stringify(wanted)} before saving.`);
  }
}
