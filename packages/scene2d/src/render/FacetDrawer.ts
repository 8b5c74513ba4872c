import { Program, type Engine, type ProgramSource } from '@oriel/core';
import { Buffer, BufferUsage, Geometry, Matrix, type BLEND_MODES, type Texture } from 'pixi.js';
import { grow } from '../common/measurePolygons';
import { cornersOf } from '../common/polygons';
import { SLIVER, type Facet } from './KeptPixels';
import { LayerTextures } from './LayerTextures';

/** A vertex is a point in the view's units, and then one in the texture. */
const SHADER: ProgramSource = {
  name: 'oriel-kept-pixels',
  attributes: 'vec4 aVertex',
  varyings: 'vec2 vPoint',
  textures: ['uPicture'],
  outputs: ['result'],
  vertex: `
    vPoint = aVertex.zw;
    position = vec4((uProjectionMatrix * vec3(aVertex.xy, 1.0)).xy, 0.0, 1.0);`,
  fragment: 'result = texture(uPicture, vPoint);',
};

/** One for an engine. */
class FacetProgram extends Program {
  constructor(engine: Engine) {
    super(engine.renderer, SHADER, {});
    engine.once('destroy', () => this.destroy());
  }
}

/** For an engine: has the driver compile the shader while nothing else goes on, and not in the first frame of a zoom. */
export class FacetWarmUp {
  constructor(engine: Engine) {
    setTimeout(() => {
      const { destroyed, frameBudget, backend } = engine;
      if (destroyed || frameBudget === Infinity || !backend.canPatch || backend.checkLost()) return;
      const textures = engine.parts.get(LayerTextures);
      const [texture, target] = [textures.take(1, 1), textures.take(1, 1)];
      const toPixels = new Matrix();
      const polygon = cornersOf({ minX: 0, minY: 0, maxX: 1, maxY: 1 }, toPixels);
      const drawer = new FacetDrawer(engine);
      drawer.set([{ piece: { texture, toTexels: toPixels, parts: [] }, toPixels, polygon, softness: 0 }], 1);
      backend.drawInto(target, () => drawer.draw('none'));
      drawer.free();
      for (const { source } of [texture, target]) backend.unload(source);
    });
  }
}

/** For a view: draws kept pixels, with one upload, and one call for each piece. */
export class FacetDrawer {
  private geometry: Geometry | null = null;
  private calls: { texture: Texture; start: number; size: number }[] = [];

  constructor(private readonly engine: Engine) {}

  /** @param scale Pixels for each of the view's units. */
  set(facets: readonly Facet[], scale: number): void {
    const vertices: number[] = [];
    this.calls = [];
    for (const { piece, toPixels, polygon } of facets) {
      const { texture } = piece;
      if (this.calls.at(-1)?.texture !== texture) this.calls.push({ texture, start: vertices.length / 4, size: 0 });
      // Neighbours overlap by a hair, since a GPU rounds each corner, and would leave pixels between them empty.
      const corners = grow(polygon, 2 * SLIVER).map((point) => {
        const { x, y } = toPixels.applyInverse(point);
        return [point.x / scale, point.y / scale, x / texture.width, y / texture.height];
      });
      for (let at = 2; at < corners.length; at++) {
        vertices.push(...corners[0], ...corners[at - 1], ...corners[at]);
        this.calls.at(-1)!.size += 3;
      }
    }
    const data = new Float32Array(vertices);
    if (this.geometry) return this.geometry.buffers[0].setDataWithSize(data, data.length, true);
    const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST, shrinkToFit: false });
    this.geometry = new Geometry({ attributes: { aVertex: { buffer, format: 'float32x4' } } });
  }

  /** Inside a Pixi render. */
  draw(blendMode: BLEND_MODES): void {
    const program = this.engine.parts.get(FacetProgram);
    for (const { texture, start, size } of this.calls)
      program.draw({ geometry: this.geometry!, textures: [texture.source], blendMode, start, size });
  }

  free(): void {
    this.geometry?.destroy(true);
    this.geometry = null;
    this.calls = [];
  }
}
