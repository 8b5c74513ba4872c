import type { Pass, Uniforms } from 'oriel/core';
import { Container, Mesh, Shader, State, type Geometry } from 'pixi.js';
import type { Material } from './materials';
import type { Thing } from './Scene';

const SOURCES = import.meta.glob<string>('./meshes/*', { query: '?raw', import: 'default', eager: true });
const GL_START = `#version 300 es\nprecision highp float;\n${SOURCES['./meshes/blocks.glsl']}`;

/** Pixi meshes that draw things from one camera with one fragment shader, grouped by material. */
export class MeshSet {
  private readonly meshes = new Map<Thing, Mesh<Geometry, Shader>>();
  private readonly groups = new Map<Material, Container>();
  private drawnState = '';

  constructor(
    kind: 'gbuffer' | 'shadow' | 'glass',
    things: Thing[],
    private readonly camera: Uniforms,
  ) {
    const source = SOURCES['./meshes/vertex.wgsl'] + SOURCES[`./meshes/${kind}.wgsl`];
    for (const thing of things) {
      const { geometry, material, uniforms } = thing;
      const shader = Shader.from({
        gl: {
          vertex: GL_START + SOURCES['./meshes/vertex.glsl'],
          fragment: GL_START + SOURCES[`./meshes/${kind}.glsl`],
        },
        gpu: { vertex: { source, entryPoint: 'place' }, fragment: { source, entryPoint: 'paint' } },
        resources: { camera: camera.resource, thing: uniforms.resource, material: material.uniforms.resource },
      });
      const isGlass = kind === 'glass';
      const state = Object.assign(State.for2d(), { blend: isGlass, cullMode: 'back' });
      if (!this.groups.has(material)) this.groups.set(material, new Container());
      const mesh = new Mesh({ geometry, shader, state, blendMode: isGlass ? 'add' : 'normal' });
      this.meshes.set(thing, this.groups.get(material)!.addChild(mesh));
    }
  }

  get count(): number {
    return [...this.meshes.values()].filter(({ visible }) => visible).length;
  }

  /** Those with a mesh that isn't culled. */
  get materials(): Material[] {
    return [...this.groups]
      .filter(([, { children }]) => children.some(({ visible }) => visible))
      .map(([material]) => material);
  }

  /** Culls, and says whether anything that is left has changed. */
  prepare(isInView: (thing: Thing) => boolean = () => true): boolean {
    let state = `${this.camera.revision}`;
    for (const [thing, mesh] of this.meshes) {
      mesh.visible = isInView(thing);
      state += mesh.visible ? ` ${thing.uniforms.revision}/${thing.material.uniforms.revision}` : ' culled';
    }
    const isChanged = state !== this.drawnState;
    this.drawnState = state;
    return isChanged;
  }

  draw(pass: Pass, beforeMaterial?: (material: Material) => void): void {
    for (const material of this.materials) {
      beforeMaterial?.(material);
      pass.render(this.groups.get(material)!);
    }
  }
}
