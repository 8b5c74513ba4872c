import type { Storage } from '../pixi/Storage';
import type { Cached } from '../common/Caches';
import type { Surface } from './Surface';

/** Memory of a surface's size that a drawing needs for a moment. It holds nothing between drawings. */
export class ScratchBuffer implements Cached {
  usedIn = 0;
  private storage: Storage | null = null;

  constructor(
    private readonly surface: Surface,
    private readonly isMultisampled: boolean,
  ) {}

  get bytes(): number {
    return this.storage?.bytes ?? 0;
  }

  take(): Storage {
    const { storage: original, engine } = this.surface;
    const storage = (this.storage ??= original.createTwin(this.isMultisampled));
    storage.resize(original.pixelSize, original.scale, original.capacity);
    engine.caches.use(this);
    return storage;
  }

  free(): void {
    if (!this.storage) return;
    this.storage.destroy();
    this.storage = null;
    this.surface.engine.caches.delete(this);
  }
}
