import { Snapshot, type Dependencies } from './Snapshot';

let look = 0;

/** Starts a new look at the scene. Within one, each shared object is compared only once. */
export function beginLook(): void {
  look++;
}

interface Watched {
  readonly snapshot: Snapshot;
  version: number;
  look: number;
}

/** Gives a version to objects that are edited in place and shared among nodes: buffers, shaders, filters. */
export class SharedWatch<T extends object> {
  private readonly watched = new WeakMap<T, Watched>();

  constructor(
    private readonly describe: (subject: T, snapshot: Snapshot) => void,
    private readonly onChange?: (subject: T) => void,
  ) {}

  versionOf(subject: T, dependencies: Dependencies | null = null): number {
    let state = this.watched.get(subject);
    if (!state) this.watched.set(subject, (state = { snapshot: new Snapshot(), version: 0, look: -1 }));
    if (state.look === look && !dependencies) return state.version;
    state.look = look;
    this.describe(subject, state.snapshot.begin(dependencies));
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
