import { isSvg, shrinkEvenly, SvgSource } from '@oriel/scene2d';
import { Container, DOMAdapter, GraphicsContext, ImageSource, type TextureSource } from 'pixi.js';
import { decodeImage } from '../images/decodeImage';
import type { SceneNode, ShapeNode } from '../format/schema';
import { relativeScenePath, resolveScenePath } from '../load/files';
import type { LoadedScene } from '../load/loadScene';
import { referencesOf, type Reference } from '../load/references';
import { messageOf, SceneError } from '../SceneError';
import { Gradients } from './Gradients';
import { drawShape } from './shapes';
import { UnsavableEdit } from './UnsavableEdit';

const FONT_PREFIX = 'oriel-scene-font-';

let fontsLoaded = 0;

/** The decoded images and fonts of one built scene, and whatever else it must free. */
export class SceneAssets {
  private readonly bitmaps = new Map<string, ImageBitmap>();
  private readonly drawings = new Map<string, SvgSource>();
  private readonly sources = new Map<string, TextureSource>();
  private readonly families = new Map<string, string>();
  private readonly contexts = new Map<GraphicsContext, ShapeNode>();
  private readonly imageFiles = new Map<unknown, string>();
  private readonly worlds: Container[] = [];
  private readonly cleanups: (() => void)[] = [];
  readonly gradients = this.own(new Gradients());

  constructor(private readonly scene: LoadedScene) {}

  async decode(): Promise<void> {
    const references = [...this.scene.documents].flatMap(([file, document]) => referencesOf(document, file));
    const firsts = new Map<string, Reference>();
    for (const reference of references) {
      const id = `${reference.kind} ${reference.file}`;
      if (reference.kind !== 'scene' && !firsts.has(id)) firsts.set(id, reference);
    }
    // All settle before a fault is thrown, so that nothing arrives after the scene is freed.
    const results = await Promise.allSettled([...firsts.values()].map((first) => this.decodeOne(first)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  sourceOf(sceneFile: string, image: string, smooth: boolean): TextureSource {
    const file = resolveScenePath(sceneFile, image);
    if (this.drawings.has(file)) return this.drawings.get(file)!;
    const key = `${smooth} ${file}`;
    if (!this.sources.has(key)) {
      const resource = this.bitmaps.get(file)!;
      const scaleMode = smooth ? 'linear' : 'nearest';
      this.sources.set(
        key,
        this.own(shrinkEvenly(new ImageSource({ resource, scaleMode, resolution: 1, label: file }))),
      );
    }
    return this.sources.get(key)!;
  }

  /** The name to draw with for a family that a scene file names. */
  familyOf(sceneFile: string, family: string): string {
    const font = this.scene.documents.get(sceneFile)!.fonts?.findLast((entry) => entry.family === family);
    return font ? this.families.get(resolveScenePath(sceneFile, font.file))! : family;
  }

  /** The reverse of `familyOf`. */
  familyNameIn(sceneFile: string, drawnWith: string): string {
    if (!drawnWith.includes(FONT_PREFIX)) return drawnWith;
    const { fonts = [] } = this.scene.documents.get(sceneFile)!;
    const font = fonts.find(({ family }) => this.familyOf(sceneFile, family) === drawnWith);
    if (font) return font.family;
    throw new UnsavableEdit('a font that is not one of its own', 'Add that to "fonts" in the document.');
  }

  /** The image file that a source shows, if it is one of the scene's. */
  imageFileOf(source: TextureSource): string | undefined {
    return this.imageFiles.get(source.resource);
  }

  /** How a scene file names another file: as it was `written`, if that leads there. */
  nameIn(sceneFile: string, file: string, written?: string): string {
    if (written !== undefined && resolveScenePath(sceneFile, written) === file) return written;
    const name = relativeScenePath(sceneFile, file);
    if (resolveScenePath(sceneFile, name) === file) return name;
    throw new UnsavableEdit(`the way to "${file}"`, 'Name that file in the document.');
  }

  rootOf(sceneFile: string): SceneNode {
    return this.scene.documents.get(sceneFile)!.root;
  }

  draw(shape: ShapeNode): GraphicsContext {
    const context = new GraphicsContext();
    this.contexts.set(context, shape);
    return drawShape(shape, context, this.gradients);
  }

  /** The shape that a context was drawn from, if it is one of the scene's. */
  shapeOf(context: GraphicsContext): ShapeNode | undefined {
    return this.contexts.get(context);
  }

  createWorld(): Container {
    const world = this.own(new Container());
    this.worlds.push(world);
    return world;
  }

  /**
   * Empties the lists that many nodes are in: a world's children, and the listeners of a context or a source. Each that
   * left by itself would copy the list, which makes destroying a scene quadratic.
   */
  detachAll(): void {
    for (const world of this.worlds.splice(0)) world.removeChildren();
    for (const context of this.contexts.keys()) context.destroy();
    this.contexts.clear();
    for (const source of [...this.sources.values(), ...this.drawings.values()]) source.removeAllListeners('resize');
  }

  own<Resource extends { destroy(): void }>(resource: Resource): Resource {
    this.cleanups.push(() => resource.destroy());
    return resource;
  }

  destroy(): void {
    for (const cleanup of this.cleanups.splice(0).toReversed()) cleanup();
  }

  private async decodeOne({ kind, file, from, keys }: Reference): Promise<void> {
    const bytes = this.scene.files.get(file) as Uint8Array<ArrayBuffer>;
    try {
      if (kind === 'font') await this.addFont(file, bytes);
      else await (isSvg(bytes) ? this.addDrawing(file, bytes) : this.addImage(file, bytes));
    } catch (cause) {
      const formats = kind === 'font' ? 'TTF, OTF, WOFF or WOFF2' : 'PNG, JPEG, WebP or SVG';
      const reason = `can't decode the ${kind} "${file}" (${messageOf(cause)}). Save it as ${formats}.`;
      throw new SceneError(from, keys, reason, { cause });
    }
  }

  private async addImage(file: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    const bitmap = await decodeImage(new Blob([bytes]));
    this.bitmaps.set(file, bitmap);
    this.imageFiles.set(bitmap, file);
    this.cleanups.push(() => bitmap.close());
  }

  private async addDrawing(file: string, bytes: Uint8Array): Promise<void> {
    const source = this.own(await SvgSource.loadAsInPage(bytes));
    this.drawings.set(file, source);
    this.imageFiles.set(source.resource, file);
  }

  private async addFont(file: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    // A name of its own, since the page has one set of fonts and Pixi keeps metrics by name.
    const face = await new FontFace(`${FONT_PREFIX}${++fontsLoaded}`, bytes).load();
    const fonts = DOMAdapter.get().getFontFaceSet()!;
    fonts.add(face);
    this.families.set(file, face.family);
    this.cleanups.push(() => fonts.delete(face));
  }
}
