import { Uniforms } from 'oriel/core';

/** What a file in `materials/` can say. */
interface MaterialFile {
  color: [number, number, number];
  metallic?: number;
  roughness?: number;
  emissive?: number;
  /** Squares of a checked pattern, along each side. */
  checks?: number;
  /** Below 1, it is glass. */
  opacity?: number;
  /** These two aren't in the G-buffer: the material's own lighting pass applies them. */
  bands?: number;
  rim?: number;
}

export interface Material {
  name: string;
  /** Its value in the stencil. 0 is the sky. */
  id: number;
  isGlass: boolean;
  uniforms: Uniforms;
}

const FILES = import.meta.glob<string>('./materials/*.json', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

export function loadMaterials(): Promise<Material[]> {
  return Promise.all(
    Object.entries(FILES).map(async ([path, url], index) => {
      const file: MaterialFile = await (await fetch(url)).json();
      const { color, opacity = 1, metallic = 0, roughness = 0.5, emissive = 0, checks = 0, bands = 0, rim = 0 } = file;
      const uniforms = new Uniforms(
        {
          color: { type: 'vec4<f32>', value: [...color, opacity] },
          surface: { type: 'vec4<f32>', value: [metallic, roughness, emissive, checks] },
          style: { type: 'vec2<f32>', value: [bands, rim] },
        },
        path,
      );
      return { name: /([\w-]+)\.json/.exec(path)![1], id: index + 1, isGlass: opacity < 1, uniforms };
    }),
  );
}
