import { openDB, type IDBPDatabase } from 'idb';
import { parseScene, type ReadFile } from 'oriel/editor-preview';
import { EventEmitter } from 'pixi.js';
import { SAMPLE_ASSETS, SAMPLE_SCENES } from './samples';
import { SceneFile } from './SceneFile';

const TABLE = 'files';

export const baseName = (file: string): string => file.slice(file.lastIndexOf('/') + 1);
export const titleOf = (file: string): string => baseName(file).replace(/\.scene\.json$/i, '');

/** The sample files, with what the user has saved in this browser laid over them. */
export class Project extends EventEmitter<{ change: [file: string]; save: [] }> {
  readonly scenes = new Map([...SAMPLE_SCENES].map(([name, text]) => [name, new SceneFile(name, text)]));
  private readonly assets = new Map<string, ArrayBuffer>();
  /** Files that a scene has asked for in vain. */
  private readonly missing = new Set<string>();
  private readonly database: Promise<IDBPDatabase> = openDB('oriel-editor', 1, {
    upgrade: (database) => void database.createObjectStore(TABLE),
  });

  /** Scenes are read as they are being edited, so that thumbnails and instances show unsaved work. */
  readonly read: ReadFile = async (file, signal) => {
    const content = this.scenes.get(file)?.text ?? this.assets.get(file);
    if (content !== undefined) return content;
    const url = SAMPLE_ASSETS.get(file);
    if (url) return (await fetch(url, { signal })).arrayBuffer();
    this.missing.add(file);
    throw new Error('it is not in the project. Add it with Open.');
  };

  async loadSaved(): Promise<void> {
    const database = await this.database;
    for (const name of (await database.getAllKeys(TABLE)) as string[]) {
      const content: string | ArrayBuffer = await database.get(TABLE, name);
      if (typeof content === 'string') this.scenes.set(name, new SceneFile(name, content));
      else this.assets.set(name, content);
    }
  }

  async save(scene: SceneFile): Promise<void> {
    const { name, text } = scene;
    await (await this.database).put(TABLE, text, name);
    scene.savedText = text;
    this.emit('save');
  }

  /** Takes in a file from disk. A scene that has the name of another replaces it, as an edit that can be undone. */
  async add(file: File): Promise<SceneFile | undefined> {
    const isScene = /\.json$/i.test(file.name);
    const name = this.placeFor(isScene ? file.name.replace(/(\.scene)?\.json$/i, '.scene.json') : file.name);
    const bytes = await file.arrayBuffer();
    if (isScene) {
      parseScene(bytes, file.name);
      const text = new TextDecoder().decode(bytes);
      if (this.scenes.has(name)) this.scenes.get(name)!.replace(text, null);
      else this.scenes.set(name, new SceneFile(name, text, null));
    } else {
      await (await this.database).put(TABLE, bytes, name);
      this.assets.set(name, bytes);
    }
    this.emit('change', name);
    return this.scenes.get(name);
  }

  /** A browser doesn't tell which folder a file came from, so it goes where one of its name is, or is wanted. */
  private placeFor(name: string): string {
    const known = [...this.missing, ...this.scenes.keys(), ...this.assets.keys(), ...SAMPLE_ASSETS.keys()];
    const place = known.find((file) => baseName(file) === name) ?? name;
    this.missing.delete(place);
    return place;
  }
}
