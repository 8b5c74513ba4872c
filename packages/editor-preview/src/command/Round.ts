import { dirname, join, resolve } from 'node:path';
import type { Engine, Pixels } from '@oriel/core';
import { exportImage } from '../export/exportImage';
import { renderPreview } from '../render/renderPreview';

import { drawSheet } from './drawSheet';
import { findScenes, isFolder, type FoundScene } from './findScenes';
import { loadSubject, type Subject } from './loadSubject';
import type { CommandOptions } from './options';
import { keyOf, readKey, writePicture } from './pictureFiles';
import type { Reporter } from './Reporter';
import { SourceFiles } from './SourceFiles';

interface Picture extends FoundScene {
  output: string;
  key: string;
}

/** Brings every picture up to date, once. */
export class Round {
  private readonly sources: SourceFiles;
  /** The scene that each output belongs to. */
  private readonly owners = new Map<string, string>();
  private found: FoundScene[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly options: CommandOptions,
    private readonly reporter: Reporter,
  ) {
    const given = options.inputs.map((input) => (isFolder(input) ? input : dirname(input)));
    this.sources = new SourceFiles(['.', ...given, ...options.roots]);
  }

  async run(): Promise<void> {
    const { options, reporter } = this;
    this.found = findScenes(options.inputs, (path, error) => reporter.fail(path, error));
    if (this.found.length === 0)
      reporter.fail(options.inputs.join(', '), 'no file here is named *.scene.json or *.svg.');

    const pictures = new Set<Picture>();
    for (const scene of this.found) {
      await this.plan(scene).then(
        (picture) => picture && pictures.add(picture),
        (error) => reporter.fail(scene.file, error),
      );
    }
    const due = [...pictures].filter(({ output, key }) => options.force || readKey(output) !== key);
    reporter.unchanged = pictures.size - due.length;
    for (const [index, picture] of due.entries()) {
      try {
        await this.write(picture);
        reporter.wrote(picture.file, picture.output, index + 1, due.length);
      } catch (error) {
        pictures.delete(picture);
        reporter.fail(picture.file, error);
      }
    }
    const { sheet } = options;
    if (sheet && pictures.size > 0)
      await this.writeSheet(sheet, [...pictures]).catch((error) => reporter.fail(sheet, error));
    reporter.finish();
  }

  /** Whether a scene has come or gone since `run`, or a file that one needs has changed. */
  isOutdated(): boolean {
    const found = findScenes(this.options.inputs, () => {});
    return JSON.stringify(found) !== JSON.stringify(this.found) || this.sources.haveChanged();
  }

  private async plan(scene: FoundScene): Promise<Picture | undefined> {
    const output = join(this.options.out, `${scene.name}.png`);
    const owner = this.ownerOf(output);
    if (owner && resolve(owner) === resolve(scene.file)) return undefined;
    if (owner) throw new Error(`"${output}" is already the picture of ${owner}. Give the folder that holds both.`);
    this.owners.set(outputId(output), scene.file);
    return { ...scene, output, key: this.keyFor(await this.load(scene)) };
  }

  private async write(picture: Picture): Promise<void> {
    // Read again, since all the scenes together may not fit in memory.
    const scene = await this.load(picture);
    picture.key = this.keyFor(scene);
    await this.save(picture.output, await this.draw(scene), picture.key);
  }

  private async draw(scene: Subject): Promise<Pixels | Blob> {
    const { engine } = this;
    const { size, scale } = this.options;
    const built = await scene.build(engine);
    try {
      return await (scale ? exportImage(engine, built.root, { scale }) : renderPreview(engine, built.root, { size }));
    } finally {
      built.destroy();
    }
  }

  private async writeSheet(sheet: string, pictures: Picture[]): Promise<void> {
    const owner = this.ownerOf(sheet);
    if (owner) throw new Error(`it is already the picture of ${owner}. Give --sheet another name.`);
    const key = keyOf(pictures.flatMap((picture) => [picture.name, picture.key]));
    if (!this.options.force && readKey(sheet) === key) return;
    await this.save(sheet, await drawSheet(pictures, this.options.size), key);
    this.reporter.say(`Sheet → ${sheet}`);
  }

  private async save(output: string, picture: Pixels | Blob, key: string): Promise<void> {
    try {
      await writePicture(output, picture, key);
    } catch (error) {
      // A watch tries again once what is in the way has gone.
      this.sources.watch(output);
      throw error;
    }
  }

  private ownerOf(output: string): string | undefined {
    return this.owners.get(outputId(output));
  }

  private load({ file }: FoundScene): Promise<Subject> {
    return loadSubject(file, this.sources.read);
  }

  private keyFor({ contents }: Subject): string {
    const { size, scale } = this.options;
    return keyOf([scale ? `${scale}×` : `${size}`, ...contents]);
  }
}

/** Elsewhere, names that differ only in case are one file. */
const outputId = (output: string): string =>
  process.platform === 'linux' ? resolve(output) : resolve(output).toLowerCase();
