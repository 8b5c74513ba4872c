import { Container, Texture, type ExtractOptions, type Renderer, type RenderOptions } from 'pixi.js';
import type { Backend } from './Backend';
import type { Storage } from './Storage';
import { announceDrawn, sourcesOf } from './drawnSources';
import type { Hooks } from '../common/Hooks';

/** The renders that a backend makes itself. */
const own = new WeakSet<RenderOptions>();

export function renderOwn(renderer: Renderer, options: RenderOptions): void {
  own.add(options);
  renderer.render(options);
}

export interface Render {
  root: Container;
  /** Whether it is the program's, and goes somewhere other than the open storage. */
  isElsewhere: boolean;
  proceed(): void;
}

/** Sends each call of `renderer.render` through `run`, and makes the program's own renders safe for the engine. */
export function watchRenders(
  backend: Backend,
  hooks: Hooks,
  openStorage: () => Storage | null,
  run: (render: Render) => void,
): void {
  const { renderer } = backend;
  let depth = 0;
  for (const name of ['canvas', 'pixels'] as const) {
    if (!renderer.extract) break;
    hooks.before(renderer.extract, name, ([given]) => {
      const subject = given instanceof Texture ? given : (given as ExtractOptions).target;
      if (subject instanceof Texture && depth === 0) backend.listener?.willShow(subject);
    });
  }
  hooks.around(renderer, 'render', (proceed, args: unknown[]) => {
    const options = args[0] as RenderOptions;
    const { target } = options;
    const root = options instanceof Container ? options : options.container;
    const storage = openStorage();
    const isOwn = own.has(options);
    const isDirect = !isOwn && !!storage && sourcesOf(target).includes((storage.original ?? storage).source);
    if (isDirect) {
      backend.listener?.directRender();
      // The pass has cleared already, and may be drawing into a stand-in for the texture that the program knows.
      args[0] = { ...options, target: storage.renderSurface, clear: options.clear ?? false };
    }
    const isElsewhere = !isOwn && !isDirect;
    if (isElsewhere && depth === 0 && root) {
      // `generateTexture` passes Pixi's shared matrix, which drawing a target may use too.
      const transform = options instanceof Container ? null : options.transform?.clone();
      backend.listener?.willShow(root);
      if (transform) options.transform!.copyFrom(transform);
    }
    depth++;
    try {
      run({ root, isElsewhere, proceed: () => keepingRoot(root, proceed) });
    } finally {
      depth--;
    }
    if (!isElsewhere) return;
    if (!target || target === backend.renderer.view.renderTarget) backend.listener?.canvasOverdrawn();
    else announceDrawn(target);
  });
}

/** Pixi changes the root of a tree for the length of a render, and not back after a throw. */
function keepingRoot(root: Container, render: () => void): void {
  if (!root?.visible) return render();
  root.enableRenderGroup();
  root.updateLocalTransform();
  const { parent, renderGroup } = root;
  const { renderGroupParent } = renderGroup;
  const localTransform = root.localTransform.clone();
  try {
    render();
  } catch (error) {
    root.parent = parent;
    renderGroup.renderGroupParent = renderGroupParent;
    root.localTransform.copyFrom(localTransform);
    throw error;
  }
}
