import type { Engine, RenderTarget, ShaderPass } from 'oriel/core';
import { Camera } from './Camera';
import { createPass } from './createPass';
import type { Material } from './materials';
import { MeshSet } from './MeshSet';
import type { Scene } from './Scene';

/** The pipeline for one camera: G-buffer → occlusion → lighting, and glass, → picture. */
export interface Eye {
  camera: Camera;
  solids: MeshSet;
  occlusion: ShaderPass;
  gbuffer: RenderTarget;
  openness: RenderTarget;
  picture: RenderTarget;
  targets: RenderTarget[];
}

export async function createEye(engine: Engine, name: string, scene: Scene, shadowMap: RenderTarget): Promise<Eye> {
  const camera = new Camera();
  const meshesOf = (kind: 'gbuffer' | 'glass'): MeshSet =>
    new MeshSet(
      kind,
      scene.things.filter(({ material }) => material.isGlass === (kind === 'glass')),
      camera.uniforms,
    );
  // Each target is drawn only when the next asks for it, so an eye that isn't shown costs nothing.
  const common = {
    width: 1,
    height: 1,
    scale: 1,
    shown: 'on-demand',
    passive: true,
    clearColor: 'transparent',
  } as const;

  const solids = meshesOf('gbuffer');
  const gbuffer = engine.createRenderTarget({
    ...common,
    label: `${name} G-buffer`,
    attachments: {
      color: {},
      normal: { format: 'rgba16float' },
      position: { format: 'rgba16float' },
      surface: { format: 'rg8unorm' },
      uv: { format: 'rg8unorm' },
      emissive: { format: 'r16float' },
    },
    depth: true,
    stencil: true,
    prepare: () => solids.prepare((thing) => camera.sees(thing)),
    draw: (_, pass) =>
      solids.draw(pass, ({ id }) => pass.setState({ depth: {}, stencil: { pass: 'replace', reference: id } })),
  });
  const {
    color: colors,
    normal: normals,
    position: positions,
    surface: surfaces,
    emissive: emissives,
  } = gbuffer.attachments;

  const occlusion = await createPass(engine, 'occlusion', {
    inputs: { positions, normals },
    uniforms: { strength: { type: 'f32', value: 1 } },
    shared: { camera: camera.uniforms },
  });
  const openness = occlusion.createTarget({
    ...common,
    label: `${name} occlusion`,
    attachments: { value: { format: 'r8unorm' } },
  });

  const lightings = new Map<Material, ShaderPass>();
  for (const material of scene.materials.filter(({ isGlass }) => !isGlass)) {
    const inputs = {
      colors,
      normals,
      positions,
      surfaces,
      emissives,
      occlusion: openness.texture,
      shadow: shadowMap.texture,
    };
    const shared = { camera: camera.uniforms, sun: scene.sun, material: material.uniforms };
    lightings.set(
      material,
      await createPass(engine, 'lighting', { label: `${material.name} lighting`, inputs, shared }),
    );
  }
  const lit = engine.createRenderTarget({
    ...common,
    label: `${name} lighting`,
    attachments: { light: { format: 'rgba16float', clearColor: [0.1, 0.16, 0.3] } },
    stencil: true,
    prepare: () => [...lightings.values()].map((lighting) => lighting.prepare()).includes(true),
    draw(_, pass) {
      pass.copyDepthStencil(gbuffer);
      for (const material of solids.materials) {
        pass.setState({ stencil: { compare: 'equal', reference: material.id } });
        lightings.get(material)!.draw(pass);
      }
    },
  });

  const panes = meshesOf('glass');
  let depthVersion = 0;
  const glass = engine.createRenderTarget({
    ...common,
    label: `${name} glass`,
    attachments: { weighted: { format: 'rgba16float' }, density: { format: 'r16float' } },
    depth: true,
    prepare() {
      gbuffer.ensureDrawn();
      const isChanged = panes.prepare((thing) => camera.sees(thing)) || depthVersion !== gbuffer.version;
      depthVersion = gbuffer.version;
      return isChanged;
    },
    draw(_, pass) {
      pass.copyDepthStencil(gbuffer);
      pass.setState({ depth: { write: false } });
      panes.draw(pass);
    },
  });

  const { weighted, density } = glass.attachments;
  const compose = await createPass(engine, 'compose', { inputs: { lit: lit.texture, weighted, density } });
  const picture = compose.createTarget({ ...common, label: `${name} picture` });
  return { camera, solids, occlusion, gbuffer, openness, picture, targets: [gbuffer, openness, lit, glass, picture] };
}
