import { AlphaFilter, Container, Graphics, Sprite, Texture, TextureSource, type RenderGroup } from 'pixi.js';
import { Hooks } from '../common/Hooks';

interface Tree {
  root: Container;
  group: RenderGroup;
  parent: Container;
  sprite: Sprite;
  shape: Graphics;
  source: TextureSource;
}

type Notice = [edit: string, listener: keyof Tree, method: string, apply: (tree: Tree) => unknown];

/** Changes are found by intercepting these calls. Without one, pictures would go stale with no error. */
const NOTICES: Notice[] = [
  ['a move', 'group', 'onChildUpdate', ({ sprite }) => (sprite.x = 1)],
  ['a new scale', 'group', 'onChildUpdate', ({ sprite }) => sprite.scale.set(2)],
  ['a rotation', 'group', 'onChildUpdate', ({ sprite }) => (sprite.rotation = 1)],
  ['a new tint', 'group', 'onChildUpdate', ({ sprite }) => (sprite.tint = 0)],
  ['a new alpha', 'group', 'onChildUpdate', ({ parent }) => (parent.alpha = 0.5)],
  ['a new blend mode', 'group', 'onChildUpdate', ({ sprite }) => (sprite.blendMode = 'add')],
  ['hiding a node', 'group', 'onChildUpdate', ({ sprite }) => (sprite.visible = false)],
  ['a new texture', 'group', 'onChildViewUpdate', ({ sprite }) => (sprite.texture = Texture.WHITE)],
  ['a new anchor', 'group', 'onChildViewUpdate', ({ sprite }) => sprite.anchor.set(1)],
  ['a new shape', 'group', 'onChildViewUpdate', ({ shape }) => shape.rect(0, 0, 1, 1).fill(0)],
  ['adding a node', 'group', 'addChild', ({ parent }) => parent.addChild(new Container())],
  ['removing a node', 'group', 'removeChild', ({ sprite }) => sprite.destroy()],
  ['an onRender callback', 'group', 'addOnRender', ({ sprite }) => (sprite.onRender = () => {})],
  ["the root's move", 'root', '_onUpdate', ({ root }) => (root.x = 1)],
  ['a new zIndex', 'sprite', 'depthOfChildModified', ({ sprite }) => (sprite.zIndex = 1)],
  ['a mask', 'sprite', '_markStructureAsChanged', ({ sprite, shape }) => (sprite.mask = shape)],
  ['a filter', 'sprite', '_markStructureAsChanged', ({ sprite }) => (sprite.filters = [new AlphaFilter()])],
  ["a texture's update", 'source', 'emit', ({ source }) => source.update()],
];

const FIELDS = ['_didContainerChangeTick', '_didViewChangeTick', '_updateFlags', 'didChange', 'collectRenderables'];

/** Describes the first edit that Pixi no longer tells of as Oriel expects, if there is one. */
export function findMissingNotice(): string | undefined {
  const missing = FIELDS.find((field) => !(field in new Container()));
  if (missing) return `it lacks Container.${missing}`;
  const [edit, , method] = NOTICES.find((notice) => !isGiven(notice)) ?? [];
  return edit && `${edit} doesn't call ${method}`;
}

function isGiven([, listener, method, apply]: Notice): boolean {
  const source = new TextureSource();
  const sprite = new Sprite(new Texture({ source }));
  const shape = new Graphics();
  const parent = new Container({ children: [sprite, shape] });
  const root = new Container({ children: [parent], isRenderGroup: true });
  const tree = { root, group: root.renderGroup, parent, sprite, shape, source };
  // As a drawing leaves them.
  for (const node of [root, parent, sprite, shape]) node.didChange = node.didViewUpdate = false;
  let isCalled = false;
  const hooks = new Hooks();
  if (method in tree[listener]) hooks.replace(tree[listener], method, () => (isCalled = true));
  apply(tree);
  hooks.undo();
  root.destroy({ children: true });
  source.destroy();
  return isCalled;
}
