import { remember, type Engine, type TextSupport } from '@oriel/core';
import type { Container, Matrix, Renderer, Shader, Texture, TextureSource } from 'pixi.js';

type Numbers = ArrayLike<number> & { slice(): Numbers };

/** What a drawing depends on besides the values themselves. */
export interface Dependencies {
  textures: (Texture | TextureSource)[];
  shaders: Shader[];
  /** Nodes, such as those of a mask, that are drawn as part of it. */
  nodes: Container[];
  /** Objects with plain fields that can be observed, such as a filter's `padding`. */
  fields: ObservedFields[];
  /** Whether it has data that can be edited unseen, in a way that may move it. */
  isUnhooked: boolean;
  /** One of its shaders that has such data, such as an array among its uniforms. */
  unheardShader: Shader | null;
}

export type ObservedFields = readonly [subject: object, fields: readonly string[]];

export const noDependencies = (): Dependencies => ({
  textures: [],
  shaders: [],
  nodes: [],
  fields: [],
  isUnhooked: false,
  unheardShader: null,
});

const NONE = noDependencies();

/** Most nodes depend on nothing, and needn't each keep five objects that say so. The result must not be edited. */
export function shareIfEmpty(dependencies: Dependencies): Dependencies {
  const { textures, shaders, nodes, fields, isUnhooked } = dependencies;
  return isUnhooked || textures.length + shaders.length + nodes.length + fields.length > 0 ? dependencies : NONE;
}

/** One scan at a scene. Within it, each object that nodes share is compared only once. */
export class Scan {
  /** Stands for it where it is remembered, without keeping the renderer alive. */
  readonly id = {};
  /** The masks and render layers being visited, since a node can be inside its own. */
  private readonly open: object[] = [];
  private results: Map<object, unknown> | null = null;

  readonly renderer: Renderer;
  readonly text: TextSupport | null;

  constructor({ renderer, text }: Engine) {
    this.renderer = renderer;
    this.text = text;
  }

  /** For what many nodes may share, such as a `GraphicsContext`. */
  readOnce<Subject extends object, Result>(subject: Subject, read: (subject: Subject) => Result): Result {
    return remember((this.results ??= new Map()), subject, () => read(subject)) as Result;
  }

  visitOnce(subject: object, visit: () => void): void {
    if (this.open.includes(subject)) return;
    this.open.push(subject);
    try {
      visit();
    } finally {
      this.open.pop();
    }
  }
}

/** The values that something's picture depends on, kept so that the next scan can tell whether any changed. */
export class Snapshot {
  /** Filled in while describing, if set. */
  dependencies: Dependencies | null = null;
  /** The scan that is describing into it, if any. */
  scan: Scan | null = null;
  private values: unknown[] = [];
  private at = 0;
  private differs = false;
  private isNew = true;

  begin(scan: Scan | null = null, dependencies: Dependencies | null = null): this {
    this.scan = scan;
    this.dependencies = dependencies;
    this.at = 0;
    this.differs = false;
    return this;
  }

  /** Whether anything differs from the last time. */
  end(): boolean {
    const differs = this.differs || this.at !== this.values.length;
    // A copy, since an array that has grown keeps room for more.
    if (this.isNew || this.at !== this.values.length) this.values = this.values.slice(0, this.at);
    this.isNew = false;
    this.dependencies = this.scan = null;
    return differs;
  }

  add(value: unknown): this {
    if (!Object.is(this.values[this.at], value) || this.at >= this.values.length) {
      this.values[this.at] = value;
      this.differs = true;
    }
    this.at++;
    return this;
  }

  addMatrix({ a, b, c, d, tx, ty }: Matrix): this {
    return this.add(a).add(b).add(c).add(d).add(tx).add(ty);
  }

  addTexture(texture: Texture | TextureSource | null | undefined): this {
    if (texture) this.dependencies?.textures.push(texture);
    return this.add(texture);
  }

  /** Compares a typed array by its contents. */
  addNumbers(numbers: Numbers): this {
    const kept = this.values[this.at] as Numbers | undefined;
    let isSame = ArrayBuffer.isView(kept) && kept.length === numbers.length;
    for (let index = 0; isSame && index < numbers.length; index++) isSame = Object.is(kept![index], numbers[index]);
    return this.add(isSame ? kept : numbers.slice());
  }
}
