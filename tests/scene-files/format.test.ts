import {
  buildScene,
  loadScene,
  parseScene,
  readFromMemory,
  resolveScenePath,
  SCENE_LIMITS,
  SceneError,
  sceneNodeAt,
  serializeScene,
} from 'oriel/editor-preview';
import { Graphics } from 'pixi.js';
import { describe, expect, test } from 'vitest';

const rect = { type: 'rect', x: 0, y: 0, width: 40, height: 20, fill: '#ff8000' };
const group = (...children) => ({ type: 'group', children });
const instance = (scene) => ({ type: 'instance', scene });
const file = (root) => JSON.stringify({ version: 1, root });
const load = (files) => loadScene(Object.keys(files)[0], { read: readFromMemory(files) });
const nest = (levels, node = rect) => (levels === 1 ? node : group(nest(levels - 1, node)));

describe('an error names the file, the path and the cause', () => {
  test.each([
    [
      'bad JSON',
      '{\r\n  "version": 1,\r\n  "root": {:}\r\n}',
      /^a.json: it is not valid JSON: .* at line 3, column 12$/,
    ],
    [
      'NaN',
      '{\n  "version": 1,\n  "root": { "x": NaN, "type": "group" }\n}',
      "Unexpected token 'N' at line 3, column 18",
    ],
    [
      'a repeated key',
      '{ "a": "{\\"", "b": { "a": 1 },\n"a": 2 }',
      'a.json: the key "a" is given again at line 2, column 1.',
    ],
    ['an empty file', ' \n', 'a.json: it is empty.'],
    ['UTF-16', Buffer.from(`\ufeff${file(rect)}`, 'utf16le'), 'a.json: it is UTF-16 text. Save it with'],
    ['UTF-16 with no byte order mark', Buffer.from(file(rect), 'utf16le').swap16(), 'it is UTF-16 text.'],
    ['UTF-16 that was read as UTF-8', Buffer.from(`\ufeff${file(rect)}`, 'utf16le').toString(), 'it is UTF-16 text.'],
    ['Latin-1', Buffer.from(file({ ...rect, name: 'é' }), 'latin1'), 'a.json: it is not UTF-8 text. Save it with'],
    ['a line comment', '{ "a": "http://b",\n  // note\n"version": 1 }', 'it has a comment at line 2, column 3.'],
    ['a block comment', '/* note */ {}', 'it has a comment at line 1, column 1.'],
    ['a trailing comma in an object', '{ "version": 1,\n}', 'it has a trailing comma at line 1, column 15.'],
    ['a trailing comma in a list', '{ "a": [1, ] }', 'it has a trailing comma at line 1, column 10.'],
    ['single quotes', "{ 'a': 'http://b' }", `it has the quote ' at line 1, column 3. Use "`],
    ['typographic quotes', '{ “a”: 1 }', 'it has the quote “ at line 1, column 3.'],
    [
      'a key repeated in another spelling',
      '{ "a": 1, "\\u0061": 2 }',
      'the key "a" is given again at line 1, column 11',
    ],
    [
      'a key of version 2 in a file of version 1',
      file({ type: 'group', clip: { type: 'path', d: 'M0 0', fillRule: 'evenodd' } }),
      'a.json: root.clip.fillRule: this key came with version 2 of the format. Set "version" to 2.',
    ],
    [
      'keys of versions 2 and 3 in a file of version 1',
      file(group({ type: 'path', d: 'M0 0', fillRule: 'evenodd' }, { ...rect, opacity: 0.5 })),
      'root.children[1].opacity: this key came with version 3 of the format. Set "version" to 3.',
    ],
    [
      'a misspelt key of a shadow',
      file({ ...rect, shadow: { blurr: 4 } }),
      'root.shadow.blurr: "blurr" is not a known key',
    ],
    ['a shadow as CSS', file({ ...rect, shadow: '0 4px 12px black' }), 'root.shadow: it is "0 4px 12px black". Give'],
    ['a bad shadow in a list', file({ ...rect, shadow: [{}, { blur: -1 }] }), 'root.shadow[1].blur: it is -1.'],
    ['"none" as a tint', file({ type: 'sprite', image: 'a.png', tint: 'none' }), 'root.tint: it is "none". Give a'],
    ['a colour that is cut short', file({ ...rect, fill: 'color(' }), 'root.fill: it is "color(". Give a colour'],
    ['a list', '[]', 'a.json: it holds a list.'],
    [
      'a newer version',
      '{ "version": 4, "layers": [] }',
      'a.json: version: it is 4, and this release of Oriel reads up to version 3. Upgrade',
    ],
    ['no version', JSON.stringify({ root: rect }), 'a.json: version: it is missing. Give one of 1, 2, 3.'],
    [
      'a misspelt key',
      file(group(rect, { type: 'rect', widht: 1, height: 1 })),
      'a.json: root.children[1].widht: "widht" is not a known key. Use one of type, width, height,',
    ],
    ['an unknown type', file({ type: 'box' }), 'a.json: root.type: it is "box". Give one of "group", "rect",'],
    ['a missing key', file({ type: 'circle' }), 'a.json: root.radius: it is missing. Give a number.'],
    ['a number in quotes', file({ ...rect, x: '5' }), 'a.json: root.x: it is "5". Give a number.'],
    ['a negative size', file({ ...rect, width: -1 }), 'a.json: root.width: it is -1. Give 0 or more.'],
    [
      'a word that is no colour',
      file({ ...rect, fill: 'bad' }),
      'a.json: root.fill: it is "bad". Give a colour such as',
    ],
    [
      'a number for a colour',
      file({ ...rect, fill: 255 }),
      'root.fill: it is 255. Give a colour such as "#ff8000", or a gradient.',
    ],
    [
      'a short gradient',
      file({ ...rect, fill: { type: 'radial', stops: [] } }),
      'root.fill.stops: it is []. Give at least 2 items.',
    ],
    [
      'a flat list of points',
      file({ type: 'line', points: [0, 0, 1, 1] }),
      'root.points[0]: it is 0. Give a pair such as [10, 20].',
    ],
    ['an absolute path', file({ type: 'sprite', image: 'C:\\art\\a.png' }), 'Give a path relative to this file'],
    ['a URL', file(instance('https://example.com/a.scene.json')), 'Give a path relative to this file'],
  ])('for %s', (_, content, message) => {
    expect(() => parseScene(content, 'a.json')).toThrow(message);
  });

  test('for a missing image in an instanced scene', async () => {
    const error = await load({
      'a.json': file(instance('parts/b.json')),
      'parts/b.json': file(group({ type: 'sprite', image: 'gone.png' })),
    }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SceneError);
    expect(error).toMatchObject({
      file: 'parts/b.json',
      path: 'root.children[0].image',
      reason: `can't read the image "parts/gone.png": there is no such file`,
    });
  });

  test('for scenes that instance each other', async () => {
    const files = { 'a.json': file(instance('x/b.json')), 'x/b.json': file(group(instance('../a.json'))) };
    await expect(load(files)).rejects.toThrow(
      'x/b.json: root.children[0].scene: the scenes instance each other in a loop: a.json → x/b.json → a.json.',
    );
  });

  test('for a viewport built with no engine', async () => {
    const document = parseScene(file(group({ type: 'viewport', width: 1, height: 1 })));
    await expect(buildScene(document, { file: 'a.json' })).rejects.toThrow(
      'a.json: root.children[0]: a viewport needs an engine',
    );
  });
});

describe('limits', () => {
  test('a file is taken at the greatest depth, and refused past it', async () => {
    (await buildScene(parseScene(file(nest(SCENE_LIMITS.depth))))).destroy();
    expect(() => parseScene(file(nest(SCENE_LIMITS.depth + 1)))).toThrow('over 200 deep');
    const lists = '['.repeat(100_000) + ']'.repeat(100_000);
    expect(() => parseScene(`{ "version": 1, "meta": { "a": ${lists} } }`)).toThrow('its values are over 500 deep');
  });

  test('too many bytes or nodes are refused', () => {
    expect(() => parseScene(new Uint8Array(SCENE_LIMITS.sceneBytes + 1))).toThrow('the limit is 33,554,432 (32 MiB)');
    expect(() => parseScene(file({ type: 'group', children: Array(SCENE_LIMITS.nodes).fill(0) }))).toThrow(
      'over 250,000 nodes',
    );
  });

  const chain = (length, wrap, last = rect) =>
    Object.fromEntries(
      Array.from({ length }, (_, at) => [`${at}`, file(at < length - 1 ? wrap(instance(`${at + 1}`)) : last)]),
    );

  test('instances count in full, without being built', async () => {
    const twice = (next) => group(next, next);
    await expect(load(chain(60, twice))).rejects.toThrow('0: root: with its instances, it has over 250,000 nodes');
    await expect(load(chain(11, twice, { type: 'viewport', width: 1, height: 1 }))).rejects.toThrow(
      'over 1,000 viewports',
    );
    await expect(load(chain(300, (next) => next))).rejects.toThrow('over 200 levels of nodes');
  });
});

describe('loading', () => {
  test('a byte order mark and CRLF change nothing, in text or in bytes', () => {
    const document = { version: 1, root: { type: 'text', name: 'шапка', text: '你好 مرحبا 🙂' } };
    const saved = `\ufeff${JSON.stringify(document, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect(parseScene(saved)).toEqual(document);
    expect(parseScene(Buffer.from(saved))).toEqual(document);
  });

  test('a string with millions of escapes is read', () => {
    const note = 'a\n'.repeat(4_000_000);
    expect(parseScene(JSON.stringify({ version: 1, meta: { note }, root: rect })).meta.note === note).toBe(true);
  });

  test.each([
    ['levels/a.json', '../art/b c.png', 'art/b c.png'],
    ['a.json', '../../b.png', '../../b.png'],
    ['/home/a.json', './art\\b.png', '/home/art/b.png'],
    ['C:\\game\\a.json', 'b.png', 'C:/game/b.png'],
    ['http://localhost/x/a.json?v=1', '#1 50%.png', 'http://localhost/x/%231%2050%25.png'],
  ])('from %s, %s is %s', (from, reference, resolved) => {
    expect(resolveScenePath(from, reference)).toBe(resolved);
  });

  test('each file that a scene needs is read once and listed', async () => {
    const sprite = { type: 'sprite', image: 'i.png' };
    const fromMemory = readFromMemory({
      a: file(group(instance('b'), instance('./b'), sprite)),
      b: file(sprite),
      'i.png': 'bytes',
    });
    const reads = [];
    const { files } = await loadScene('a', { read: (name) => (reads.push(name), fromMemory(name)) });
    expect(reads).toEqual(['a', 'b', 'i.png']);
    expect([...files.keys()]).toEqual(reads);
    expect(new TextDecoder().decode(files.get('i.png'))).toBe('bytes');
  });

  test('an abort rejects with its reason', async () => {
    const controller = new AbortController();
    const document = { version: 1, root: group(...Array(300).fill(rect)) };
    const pause = () => controller.abort(new Error('enough'));
    await expect(buildScene(document, { signal: controller.signal, pause })).rejects.toThrow(/^enough$/);
  });
});

describe('a built scene', () => {
  const document = {
    version: 1,
    root: { ...group({ ...rect, name: 'first', rotation: 33.3 }, instance('b')), clip: { type: 'circle', radius: 9 } },
  };
  const build = () => buildScene(document, { file: 'a', read: readFromMemory({ b: file(group(rect)) }) });

  test('leads from Pixi nodes to the document and back', async () => {
    const scene = await build();
    const inner = scene.nodeAt([1]).children[0].children[0];
    expect(scene.nodeAt([0])).toBe(scene.root.children[0]);
    expect(sceneNodeAt(scene.document, scene.pathOf(scene.root.children[0])).name).toBe('first');
    expect(scene.pathOf(inner)).toEqual([1]);
    expect(scene.placeOf(inner)).toMatchObject({
      file: 'b',
      path: [0],
      node: rect,
      instance: { file: 'a', path: [1] },
    });
    expect(scene.pathOf(new Graphics())).toBeUndefined();
  });

  test('serializes as it was written, then with the edits to its nodes', async () => {
    const scene = await build();
    expect(serializeScene(scene)).toBe(serializeScene(document));
    Object.assign(scene.nodeAt([1]), { x: 7, angle: 30, label: 'moved' });
    scene.root.addChild(scene.nodeAt([0]));
    expect(parseScene(serializeScene(scene)).root.children).toEqual([
      { ...instance('b'), x: 7, rotation: 30, name: 'moved' },
      document.root.children[0],
    ]);
    scene.root.addChild(new Graphics({ label: 'stray' }));
    expect(() => serializeScene(scene)).toThrow('a: root.children[2]: the node "stray" was not built from this file');
  });

  test('destroys what it built and nothing else', async () => {
    const scene = await build();
    const [shape, mask] = [scene.nodeAt([0]), scene.root.mask];
    const { context } = shape;
    const own = scene.root.addChild(new Graphics());
    scene.destroy();
    scene.destroy();
    expect([scene.root, shape, mask, context, own].map(({ destroyed }) => destroyed)).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
  });
});

test('saving raises the version only when a key needs it', async () => {
  const path = { type: 'path', d: 'M0 0H4V4z', fill: 'none' };
  const edited = { version: 1, root: group({ ...path, fillRule: 'evenodd' }) };
  const savedVersion = (scene) => parseScene(serializeScene(scene)).version;
  expect(savedVersion({ version: 1, root: path })).toBe(1);
  expect(savedVersion({ version: 2, root: path })).toBe(2);
  expect(savedVersion(edited)).toBe(2);
  expect(savedVersion(await buildScene(edited))).toBe(2);
  expect(edited.version).toBe(1);
  expect(savedVersion({ version: 1, root: { ...path, strokeDash: [2] } })).toBe(3);
});

test('a document that could not be opened again is not serialized', () => {
  expect(() => serializeScene({ version: 1, root: { ...rect, x: NaN } }, 'a.json')).toThrow(
    'a.json: root.x: it is NaN.',
  );
});
