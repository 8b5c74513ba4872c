import { BitmapFont, Cache } from 'pixi.js';
import { COMMON_PROPS, ROOT_PROPS } from './commonProps';
import { KINDS } from './kinds';
import { ODD_PROPS } from './oddKinds';
import { createTexture } from './textures';

export const propsOf = (model) =>
  model.parent ? KINDS[model.kind].props : { ...ROOT_PROPS, filter: COMMON_PROPS.filter };

export const propOf = (model, name) => propsOf(model)[name] ?? ODD_PROPS[name];

/** Builds Pixi nodes from the model. The live scene is one stage, and each twin is a new one. */
export abstract class Stage {
  nodes = new Map();
  models = new WeakMap();
  private textures = new Map();
  private built = [];
  private owned = [];

  constructor(
    readonly engine,
    readonly model,
  ) {}

  abstract createContainer(model);
  abstract monitorTexture();

  build(model) {
    const node = KINDS[model.kind].create(this, model);
    node.allowChildren ||= true;
    this.nodes.set(model, node);
    this.models.set(node, model);
    this.keep(node);
    for (const child of model.children) node.addChild(this.build(child));
    for (const [name, value] of Object.entries(model.props)) propOf(model, name).apply(node, value, this, undefined);
    return node;
  }

  texture(name) {
    if (!this.textures.has(name))
      this.textures.set(name, createTexture(name, this.model.textures[name], this.engine.renderer));
    return this.textures.get(name);
  }

  bitmapFont(fill = 'white') {
    if (!Cache.has('Edits-bitmap'))
      BitmapFont.install({ name: 'Edits', style: { fontSize: 16, fill }, chars: 'Agoriel7' });
    return 'Edits';
  }

  /** Adds a node that serves another, as a mask or a map. Particle containers can hold none, so it stays detached. */
  attachHelper(node, helper) {
    return node.particleChildren ? this.own(helper) : node.addChild(helper);
  }

  /** Has a tree destroyed with the stage. */
  keep(node) {
    this.built.push(node);
    return node;
  }

  own(resource) {
    this.owned.push(resource);
    return resource;
  }

  destroy() {
    for (const node of this.built) if (!node.destroyed) node.destroy({ children: true, context: true });
    for (const resource of this.owned) if (!resource.destroyed) resource.destroy();
    for (const texture of this.textures.values()) {
      texture.source.unload();
      // Destroying it would make Pixi's WebGPU renderer warn of the bind groups that it keeps for ever.
      texture.source.emit('destroy', texture.source);
    }
  }
}
