import {
  TexturePool,
  type Container,
  type RenderGroup,
  type Size,
  type Text,
  type TextureSource,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import { describeNode } from '../../common/describeNode';
import type { Hooks } from '../../common/Hooks';
import { visitShown, visitSources } from '../treeSources';

const MAX_NAMES = 4;

/** What a source that is too large looks like to the texture system: one transparent pixel. */
const BLANK = {
  pixelWidth: 1,
  pixelHeight: 1,
  uploadMethodId: 'unknown',
  autoGenerateMipmaps: false,
  mipLevelCount: 1,
};

type SourceHandlers = Record<string, (source: TextureSource) => unknown>;

interface FilterPlanner {
  _calculateFilterBounds(data: { container?: Container; bounds: Size; resolution: number; skip: boolean }): void;
}

interface CacheAllocator {
  _updateCachedRenderGroups(group: RenderGroup): void;
}

/**
 * Keeps textures that are over the device's limit from reaching it. WebGPU would refuse the whole drawing that one is
 * in, and WebGL would show it black.
 */
export class SizeLimit {
  /** The sources that have been replaced, and whose nodes have yet to be named. */
  private readonly unreported = new Set<TextureSource>();
  private readonly reported = new WeakSet<Container>();

  constructor(
    renderer: WebGLRenderer | WebGPURenderer,
    private readonly device: { readonly maxTextureSize: number },
    private readonly report: (message: string) => void,
    hooks: Hooks,
  ) {
    keepListeners(renderer, hooks, () => {
      for (const name of ['_initSource', 'onSourceUpdate', 'onSourceResize']) {
        if (!(name in renderer.texture)) continue;
        hooks.around(renderer.texture as unknown as SourceHandlers, name, (proceed, [source]) =>
          this.exceeds(source) ? this.asBlank(source, renderer.uid, proceed) : proceed(),
        );
      }
    });
    hooks.around(renderer.renderGroup as unknown as CacheAllocator, '_updateCachedRenderGroups', (proceed, [group]) => {
      proceed();
      if (!group.texture || !this.exceeds(group.texture.source)) return;
      group.textureNeedsUpdate = false;
      this.reportNode(group.root, 'is not drawn: its cached picture', 'Give cacheAsTexture a lower resolution.');
    });
    // Firefox throws on a canvas that is too large, where other browsers leave it blank.
    if (renderer.canvasText) {
      hooks.around(renderer.canvasText, 'getTexture', (proceed) => {
        try {
          return proceed();
        } catch (error) {
          if (!/exceeds max size/.test(`${error}`)) throw error;
          return TexturePool.getOptimalTexture({ width: 1, height: device.maxTextureSize + 1 });
        }
      });
    }
    if (!renderer.filter) return;
    // A text's own filters would draw into such a texture. It gets one that nothing has drawn into, and so is left out.
    hooks.around(renderer.filter, 'generateFilteredTexture', (proceed, [{ texture }]) => {
      const { width, height, source } = texture;
      return this.exceeds(source)
        ? TexturePool.getOptimalTexture({ width, height, resolution: source.resolution })
        : proceed();
    });
    hooks.around(renderer.filter as unknown as FilterPlanner, '_calculateFilterBounds', (proceed, [data]) => {
      proceed();
      if (data.skip || !data.container) return;
      const { width, height } = TexturePool.getOptimalSize(data.bounds.width, data.bounds.height, data.resolution);
      data.skip = this.exceeds({ pixelWidth: width, pixelHeight: height });
      // Filters that have no output yet are only being measured.
      if (data.skip && 'outputRenderSurface' in data)
        this.reportNode(
          data.container,
          'is drawn without its filters: their area',
          'Lower their resolution or padding.',
        );
    });
  }

  exceeds({ pixelWidth, pixelHeight }: Pick<TextureSource, 'pixelWidth' | 'pixelHeight'>): boolean {
    return Math.max(pixelWidth, pixelHeight) > this.device.maxTextureSize;
  }

  /** After a drawing of some trees: reports their nodes whose textures it left out. */
  reportNodesIn(trees: readonly Container[]): void {
    for (const source of this.unreported) {
      const users = new Set<Container>();
      for (const tree of trees) visitShown(tree, (node) => this.isUsing(node, source) && users.add(node));
      const fresh = [...users].filter((node) => !this.reported.has(node));
      const remedy = (node: Container): string =>
        'text' in node ? 'Split it into shorter texts.' : 'Use a smaller image, or cut it into tiles.';
      for (const node of fresh.slice(0, MAX_NAMES)) this.reportNode(node, 'is not drawn: its texture', remedy(node));
      if (users.size === 0)
        this.report(this.describe(`Texture "${source.label}" is not drawn: it`, 'Make it smaller.'));
    }
    this.unreported.clear();
  }

  private isUsing(node: Container, source: TextureSource): boolean {
    let isUsing = node.isCachedAsTexture && node.renderGroup.texture?.source === source;
    visitSources(node, (used) => (isUsing ||= used === source));
    if (isUsing || !/^(text|htmlText)$/.test(node.renderPipeId)) return isUsing;
    // A text's raster is in a pooled texture, which only its size can trace back to it.
    const { bounds, style } = node as Text;
    const longestSide = Math.max(bounds.width, bounds.height) + 2 * style._getFinalPadding() + 1;
    return !source.autoGarbageCollect && longestSide * source.resolution > this.device.maxTextureSize;
  }

  private asBlank(source: TextureSource, rendererId: number, upload: () => unknown): unknown {
    const own = Object.fromEntries(Object.keys(BLANK).map((key) => [key, Reflect.get(source, key)]));
    this.unreported.add(source);
    Object.assign(source, BLANK);
    try {
      return upload();
    } finally {
      Object.assign(source, own);
      // WebGL would upload into the memory that it had before, should the source get that size again.
      Object.assign(source._gpuData[rendererId] ?? {}, { width: 1, height: 1 });
    }
  }

  private reportNode(node: Container, what: string, remedy: string): void {
    if (this.reported.has(node)) return;
    this.reported.add(node);
    this.report(this.describe(`${describeNode(node)} ${what}`, remedy));
  }

  private describe(subject: string, remedy: string): string {
    return `${subject} would be over this device's limit of ${this.device.maxTextureSize} pixels a side. ${remedy}`;
  }
}

/**
 * Pixi takes its listeners off a source by their identity. So when its methods are hooked, and again when they are
 * unhooked, each source that it holds must get the ones that it would take off.
 */
function keepListeners(
  { texture: system }: WebGLRenderer | WebGPURenderer,
  hooks: Hooks,
  hookMethods: () => void,
): void {
  const methods = system as unknown as SourceHandlers;
  const setListeners = (action: 'on' | 'off') => (): void => {
    for (const source of system.managedTextures) {
      source?.[action]('update', methods.onSourceUpdate, system);
      source?.[action]('resize', methods.onSourceResize ?? methods.onSourceUpdate, system);
    }
  };
  const listen = setListeners('on');
  const stopListening = setListeners('off');
  // Undone in the reverse order.
  stopListening();
  hooks.onUndo(listen);
  hookMethods();
  listen();
  hooks.onUndo(stopListening);
}
