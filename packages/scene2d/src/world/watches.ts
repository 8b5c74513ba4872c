import { arePlainFields, listenToSource, observeFields, releaseFields, RenderTarget } from '@oriel/core';
import { Texture, TextureSource } from 'pixi.js';
import { rebuildTexturedContent } from '../pixi/nodeTextures';
import { listenToTexture } from '../pixi/textureHooks';
import type { GroupTracker } from './GroupTracker';
import { CHANGED, TOUCHED, type NodeRecord } from './NodeRecord';
import type { ObservedFields } from '../common/Snapshot';

/** By what they watch, which any number of trees may share. */
const watches = new WeakMap<object, Watch>();

/** The records that depend on a texture, a source or an object's fields. A texture's watch is a user of its source's. */
export class Watch {
  readonly users = new Set<NodeRecord | Watch>();
  private source: TextureSource | null = null;
  private readonly stopListening: () => void;

  constructor(
    private readonly subject: object,
    fields: readonly string[] = [],
  ) {
    if (subject instanceof Texture) {
      this.followSource(subject.source);
      this.stopListening = listenToTexture(subject, () => {
        this.followSource(subject.destroyed ? null : subject.source);
        this.notify(CHANGED, true);
      });
    } else if (subject instanceof TextureSource) {
      this.stopListening = listenToSource(subject, () => this.notify(CHANGED), !!RenderTarget.of(subject));
    } else {
      observeFields(subject, fields, () => this.notify(TOUCHED));
      this.stopListening = () => releaseFields(subject, fields);
    }
  }

  disposeIfUnused(): void {
    if (this.users.size > 0 || watches.get(this.subject) !== this) return;
    this.stopListening();
    this.followSource(null);
    watches.delete(this.subject);
  }

  private notify(happened: number, isReshaped = false): void {
    for (const user of this.users) {
      if (user instanceof Watch) user.notify(happened, isReshaped);
      else {
        if (isReshaped) [user.node, ...(user.details?.dependencies?.nodes ?? [])].forEach(rebuildTexturedContent);
        user.mark(happened);
      }
    }
  }

  private followSource(source: TextureSource | null): void {
    if (source === this.source) return;
    const old = this.source && watches.get(this.source);
    old?.users.delete(this);
    old?.disposeIfUnused();
    if (source) watchTexture(source, this);
    this.source = source;
  }
}

function watch(subject: object, user: NodeRecord | Watch, fields?: readonly string[]): void {
  let found = watches.get(subject);
  if (!found) watches.set(subject, (found = new Watch(subject, fields)));
  found.users.add(user);
}

function watchTexture(subject: Texture | TextureSource, user: NodeRecord | Watch): void {
  const { WHITE, EMPTY } = Texture;
  if (subject !== WHITE && subject !== EMPTY && subject !== EMPTY.source && !subject.destroyed) watch(subject, user);
}

function unwatch(subject: object, record: NodeRecord): void {
  const found = watches.get(subject);
  // It stays until the end of the scan, since the record or an animation often comes straight back to it.
  if (found?.users.delete(record) && found.users.size === 0) record.tracker.idleWatches.add(found);
}

export const canObserve = ([subject, fields]: ObservedFields): boolean =>
  watches.has(subject) || arePlainFields(subject, fields);

export function watchDependencies(record: NodeRecord): void {
  if (record.texture) watchTexture(record.texture, record);
  const dependencies = record.details?.dependencies;
  if (!dependencies) return;
  for (const texture of dependencies.textures) watchTexture(texture, record);
  for (const observed of dependencies.fields) if (canObserve(observed)) watch(observed[0], record, observed[1]);
}

export function unwatchDependencies(record: NodeRecord): void {
  if (record.texture) unwatch(record.texture, record);
  const dependencies = record.details?.dependencies;
  if (!dependencies) return;
  for (const texture of dependencies.textures) unwatch(texture, record);
  for (const [subject] of dependencies.fields) unwatch(subject, record);
}

export function releaseIdleWatches({ idleWatches }: GroupTracker): void {
  for (const found of idleWatches) found.disposeIfUnused();
  idleWatches.clear();
}
