import { RenderTexture, ViewContainer } from 'pixi.js';

type Followers = Set<WeakRef<ViewContainer>>;

const references = new WeakMap<ViewContainer, WeakRef<ViewContainer>>();
const cleanup = new FinalizationRegistry<[WeakRef<Followers>, WeakRef<ViewContainer>]>(([followers, reference]) =>
  followers.deref()?.delete(reference),
);

const isFollowing = (event: unknown, listener: unknown, node: unknown): node is ViewContainer =>
  event === 'update' && node instanceof ViewContainer && listener === node['onViewUpdate'];

/**
 * A dynamic texture that doesn't keep alive the nodes which follow its size. A Pixi sprite listens to its texture, and
 * goes on when it is removed or destroyed.
 */
export class TargetTexture extends RenderTexture {
  /** Undefined while Pixi's constructor runs. */
  private readonly followers?: Followers = new Set();

  override on(...[event, listener, node]: Parameters<RenderTexture['on']>): this {
    if (!isFollowing(event, listener, node)) return super.on(event, listener, node);
    const reference = references.get(node) ?? new WeakRef(node);
    references.set(node, reference);
    this.followers!.add(reference);
    cleanup.register(node, [new WeakRef(this.followers!), reference], node);
    return this;
  }

  override off(...[event, listener, node, once]: Parameters<RenderTexture['off']>): this {
    if (!isFollowing(event, listener, node)) return super.off(event, listener, node, once);
    this.followers!.delete(references.get(node)!);
    cleanup.unregister(node);
    return this;
  }

  override update(): void {
    super.update();
    for (const reference of this.followers ?? []) reference.deref()?.['onViewUpdate']();
  }
}
