import { Snapshot, type Dependencies, type Scan } from './Snapshot';

interface Watched {
  readonly snapshot: Snapshot;
  version: number;
  scan: object | null;
}

/** Gives a version to objects that are edited in place and shared among nodes: buffers, shaders, filters. */
export class SharedWatch<T extends object> {
  private readonly watched = new WeakMap<T, Watched>();

  constructor(
    private readonly describe: (subject: T, snapshot: Snapshot) => void,
    private readonly onChange?: (subject: T) => void,
  ) {}

  versionOf(subject: T, scan: Scan | null, dependencies: Dependencies | null = null): number {
    let state = this.watched.get(subject);
    if (!state) this.watched.set(subject, (state = { snapshot: new Snapshot(), version: 0, scan: null }));
    if (scan && state.scan === scan.id && !dependencies) return state.version;
    state.scan = scan && scan.id;
    this.describe(subject, state.snapshot.begin(scan, dependencies));
    if (state.snapshot.end()) {
      state.version++;
      this.onChange?.(subject);
    }
    return state.version;
  }

  /** Takes the present state as the known one, without counting it as a change. */
  accept(subject: T): void {
    const snapshot = this.watched.get(subject)?.snapshot;
    if (!snapshot) return;
    this.describe(subject, snapshot.begin());
    snapshot.end();
  }
}
