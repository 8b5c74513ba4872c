import { resolveScenePath, serializeScene, type SceneDocument } from 'oriel/editor-preview';
import { expect, test } from 'vitest';
import { placeFiles } from '../../examples/editor/files/placeFiles';
import { Project } from '../../examples/editor/model/Project';
import { pathsIn } from '../../examples/editor/model/references';

/** A list of paths stands for a scene that uses those files, and a number for an image. */
type Files = Record<string, string[] | number>;

const contentOf = (file: Files[string]): SceneDocument | ArrayBuffer =>
  typeof file === 'number'
    ? Uint8Array.of(file).buffer
    : {
        version: 1,
        root: {
          type: 'group',
          children: file.map((path) =>
            path.endsWith('.json') ? { type: 'instance', scene: path } : { type: 'sprite', image: path },
          ),
        },
      };

/** What changes in the project. Each scene is given as the files that it then uses. */
function open(files: Files, present: Files = {}, { keepBoth = true, isZip = false } = {}): Files {
  const project = new Project(
    new Map(
      Object.entries(present).map(([name, file]) => {
        const content = contentOf(file);
        return [name, 'root' in content ? serializeScene(content) : content];
      }),
    ),
  );
  const archive = isZip ? new File([], 'files.zip') : undefined;
  const arrivals = Object.entries(files).map(([path, file]) => ({ path, archive, content: contentOf(file) }));
  return Object.fromEntries(
    [...placeFiles(arrivals, project, keepBoth).changes].map(([name, content]) => [
      name,
      typeof content === 'string'
        ? pathsIn(JSON.parse(content)).map((path) => resolveScenePath(name, path))
        : new Uint8Array(content)[0],
    ]),
  );
}

test('a scene keeps the image that it came with, and the project keeps its own', () => {
  const present = { 'art/tiles.png': 1, 'level.scene.json': ['art/tiles.png'] };
  expect(open({ 'tiles.png': 2, 'level.scene.json': ['art/tiles.png'] }, present)).toEqual({
    'art/tiles 2.png': 2,
    'level 2.scene.json': ['art/tiles 2.png'],
  });
  expect(open({ 'tiles.png': 2 }, present, { keepBoth: false })).toEqual({ 'art/tiles.png': 2 });
});

test('files that the project already has change nothing', () => {
  const files = { 'a.scene.json': ['parts/b.scene.json'], 'parts/b.scene.json': ['../c.png'], 'c.png': 1 };
  expect(open(files, files, { isZip: true })).toEqual({});
  expect(open({ 'c.png': 1, 'b.scene (3).json': ['../c.png'] }, files)).toEqual({});
});

test('a scene from a folder finds the project’s files without it', () => {
  const present = { 'parts/pine.scene.json': [] };
  expect(open({ 'yard.scene (1).json': ['../parts/pine.scene.json'] }, present)).toEqual({
    'yard.scene.json': ['parts/pine.scene.json'],
  });
});

test('one file stands for one path, and that is the one that is missing', () => {
  expect(open({ 'a.scene.json': ['art/x.png', 'mine/x.png'], 'X (1).png': 2 }, { 'art/x.png': 1 })).toEqual({
    'a.scene.json': ['art/x.png', 'mine/x.png'],
    'mine/x.png': 2,
  });
});

test('two downloads of one scene are both kept, even when the user chose to replace', () => {
  const files = { 'a.scene.json': ['one.png'], 'a.scene (1).json': ['two.png'] };
  expect(open(files, {}, { keepBoth: false })).toEqual({ 'a.scene.json': ['one.png'], 'a 2.scene.json': ['two.png'] });
});

test('scenes that use each other, or have no .scene ending, are placed', () => {
  expect(open({ 'a.json': ['deep/b.json'], 'b.json': ['../a.json'] })).toEqual({
    'a.scene.json': ['deep/b.scene.json'],
    'deep/b.scene.json': ['a.scene.json'],
  });
});
