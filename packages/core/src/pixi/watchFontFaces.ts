import { Hooks } from '../common/Hooks';

type Listener = (families: string[]) => void;

/** All engines share one watcher of a set, so that its hooks come off in whatever order they are destroyed. */
const watchers = new WeakMap<FontFaceSet, FaceWatcher>();

/** Tells `listener` the families of faces that come, go or finish loading. Returns what stops that. */
export function watchFontFaces(fonts: FontFaceSet, listener: Listener): () => void {
  const watcher = watchers.get(fonts) ?? new FaceWatcher(fonts);
  watchers.set(fonts, watcher);
  watcher.listeners.add(listener);
  return () => {
    if (!watcher.listeners.delete(listener) || watcher.listeners.size > 0) return;
    watcher.hooks.undo();
    watchers.delete(fonts);
  };
}

class FaceWatcher {
  readonly listeners = new Set<Listener>();
  readonly hooks = new Hooks();
  /** Whether each face had loaded when last seen. */
  private faces = new Map<FontFace, boolean>();

  constructor(private readonly fonts: FontFaceSet) {
    // These fire no event, and Pixi's `Assets` adds a face once it has loaded.
    for (const name of ['add', 'delete', 'clear'] as const) this.hooks.after(fonts, name, this.compare);
    // The faces of a style sheet come without `add`.
    this.listen(fonts, 'loading', this.compare);
    this.listen(fonts, 'loadingdone', this.compare);
    this.listen(globalThis.document, 'load', ({ target }) => 'sheet' in target! && this.compare());
    this.compare();
  }

  private listen(target: EventTarget | undefined, name: string, listener: (event: Event) => void): void {
    target?.addEventListener(name, listener, true);
    this.hooks.onUndo(() => target?.removeEventListener(name, listener, true));
  }

  private readonly compare = (): void => {
    const before = this.faces;
    const changed: FontFace[] = [];
    this.faces = new Map();
    this.fonts.forEach((face) => {
      const isLoaded = face.status === 'loaded';
      this.faces.set(face, isLoaded);
      // A new face counts before it has loaded, since only drawing with it makes the browser fetch it.
      if (before.get(face) !== isLoaded) changed.push(face);
      // Safari sends no `loadingdone`. A face that fails leaves text in its fallback.
      if (!before.delete(face) && !isLoaded) face.loaded.then(this.compare, () => {});
    });
    const families = [...changed, ...before.keys()].map(({ family }) => family);
    if (families.length > 0) for (const listener of this.listeners) listener(families);
  };
}
