/** A `prepare` for a surface that shows other targets: it reports a change when one of them has a new picture. */
export function shows(targets: () => object[], hasOwnChange = () => false) {
  const seen = new Map();
  return () => {
    let isChanged = hasOwnChange();
    for (const target of targets()) {
      if (!target.ensureDrawn()) continue;
      isChanged ||= seen.get(target) !== target.version;
      seen.set(target, target.version);
    }
    return isChanged;
  };
}

/** A `prepare` that reports what `report` was last given, once. */
export function reporter() {
  let pending = false;
  const prepare = () => {
    const changes = pending;
    pending = false;
    return changes;
  };
  return Object.assign(prepare, { report: (changes = true) => void (pending = changes) });
}

export const ORDERS = ['ABC', 'ACB', 'BAC', 'BCA', 'CAB', 'CBA'];
