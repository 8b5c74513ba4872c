import { Texture, type TextureSource } from 'pixi.js';
import { rebuildTexturedContent } from '../pixi/nodeTextures';
import { listenToSource, listenToTexture } from '../pixi/textureHooks';
import { CHANGED, type NodeRecord } from './NodeRecord';

type Subject = Texture | TextureSource;

const watches = new WeakMap<Subject, Watch>();
/** Watches that lost their last user. An animation often comes straight back to one, so they stay for a moment. */
const idle = new Set<Watch>();

/** The records that draw with a texture or a source. A texture's watch is in turn a user of its source's. */
class Watch {
  readonly users = new Set<NodeRecord | Watch>();
  private source: TextureSource | null = null;
  private readonly stopListening: () => void;

  constructor(private readonly subject: Subject) {
    if (subject instanceof Texture) {
      this.followSource(subject.source);
      this.stopListening = listenToTexture(subject, () => {
        this.followSource(subject.destroyed ? null : subject.source);
        this.notify(true);
      });
    } else {
      this.stopListening = listenToSource(subject, () => this.notify(false));
    }
  }

  dispose(): void {
    this.stopListening();
    this.followSource(null);
    watches.delete(this.subject);
  }

  private notify(isReshaped: boolean): void {
    for (const user of this.users) {
      if (user instanceof Watch) user.notify(isReshaped);
      else {
        if (isReshaped) [user.node, ...(user.details?.dependencies?.nodes ?? [])].forEach(rebuildTexturedContent);
        user.mark(CHANGED);
      }
    }
  }

  private followSource(source: TextureSource | null): void {
    if (source === this.source) return;
    if (this.source) unwatch(this.source, this);
    if (source) watch(source, this);
    this.source = source;
  }
}

function watch(subject: Subject, user: NodeRecord | Watch): void {
  let found = watches.get(subject);
  if (!found) {
    const { WHITE, EMPTY } = Texture;
    if (subject === WHITE || subject === EMPTY || subject === EMPTY.source || subject.destroyed) return;
    watches.set(subject, (found = new Watch(subject)));
  }
  found.users.add(user);
}

function unwatch(subject: Subject, user: NodeRecord | Watch): void {
  const found = watches.get(subject);
  if (found?.users.delete(user) && found.users.size === 0) idle.add(found);
}

export function watchTextures(record: NodeRecord): void {
  if (record.texture) watch(record.texture, record);
  for (const texture of record.details?.dependencies?.textures ?? []) watch(texture, record);
}

export function unwatchTextures(record: NodeRecord): void {
  if (record.texture) unwatch(record.texture, record);
  for (const texture of record.details?.dependencies?.textures ?? []) unwatch(texture, record);
}

/** Stops listening to textures that no record uses any more. */
export function releaseIdleTextures(): void {
  for (const found of idle) {
    idle.delete(found);
    if (found.users.size === 0) found.dispose();
  }
}
