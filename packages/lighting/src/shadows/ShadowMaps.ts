import type { Changes, Pass, ProgramSource, RenderTarget } from '@oriel/core';
import { Rectangle } from 'pixi.js';
import { Instances } from '../gpu/Instances';
import type { LightingResources } from '../pixi/LightingResources';
import { EDGE_SIZE } from './edges';

/** How many directions a light's map holds. */
export const SHADOW_SIZE = 2048;

/** Each edge covers its part of a row, where `min` blending keeps the distance to the nearest. */
const PROGRAM: ProgramSource = {
  name: 'shadow-maps',
  attributes: 'vec2 aCorner, vec4 aEdge, vec4 aSpan',
  constants: 'vec4 vEdge, float vIsParallel',
  outputs: ['distanceOut'],
  vertex: `
position = toClip(vec2(mix(aSpan.x, aSpan.y, aCorner.x) * ${SHADOW_SIZE}.0, aSpan.z + aCorner.y));
vEdge = aEdge;
vIsParallel = aSpan.w;`,
  fragment: `
float place = pixel.x / ${SHADOW_SIZE}.0;
vec2 side = vEdge.zw - vEdge.xy;
float depth = vEdge.y + side.y * clamp((place - vEdge.x) / side.x, 0.0, 1.0);
if (vIsParallel == 0.0) {
  float angle = (place - 0.5) * 6.2831853;
  depth = (vEdge.x * side.y - vEdge.y * side.x) / max(cos(angle) * side.y - sin(angle) * side.x, 1e-9);
  depth = min(depth, max(length(vEdge.xy), length(vEdge.zw)));
}
distanceOut = vec4(clamp(depth, 0.0, 1.0));`,
};

interface Row {
  edges: readonly number[];
  isParallel: boolean;
}

/** The shadow maps of one view: a row for each light that has an occluder near. A row is drawn once, and kept. */
export class ShadowMaps {
  private readonly rows: Row[] = [];
  private readonly freeRows: number[] = [];
  private readonly staleRows = new Set<number>();

  constructor(private readonly resources: LightingResources) {}

  /** Gives new edges to a row, or to none, −1. Returns the row that has them, which is −1 if there are no edges. */
  assign(row: number, edges: readonly number[], isParallel = false): number {
    if (edges.length > 0) {
      if (row < 0) row = this.freeRows.pop() ?? this.rows.length;
      this.rows[row] = { edges, isParallel };
      this.staleRows.add(row);
      return row;
    }
    if (row < 0) return -1;
    // It keeps its edges, which nothing reads, so that it stays as a whole drawing would leave it.
    this.freeRows.push(row);
    return -1;
  }

  /** For the `prepare` of the target that holds them. */
  prepare(target: RenderTarget): Changes {
    const { rows, staleRows, resources } = this;
    if (staleRows.size === 0) return false;
    const limit = resources.engine.maxTextureSize;
    if (rows.length > limit) {
      throw new RangeError(
        `${rows.length} lights in view have an occluder near, over this device's limit of ${limit}. Give some shadows: false.`,
      );
    }
    if (rows.length > target.size.height) target.resize(SHADOW_SIZE, Math.min(rows.length * 2, limit));
    const areas = [...staleRows].map((row) => new Rectangle(0, row, SHADOW_SIZE, 1));
    staleRows.clear();
    resources.engine.explain('a light or an occluder near it changed');
    return areas;
  }

  draw(pass: Pass): void {
    const { resources } = this;
    const instances = resources.unusedPart('edges', () => new Instances(['aEdge', 'aSpan']));
    for (const { top, bottom } of pass.areas) {
      for (let row = top; row < bottom; row++) {
        const { edges = [], isParallel } = this.rows[row] ?? {};
        for (let at = 0; at < edges.length; at += EDGE_SIZE) {
          instances.push([...edges.slice(at, at + EDGE_SIZE), row, Number(isParallel)]);
        }
      }
    }
    const call = instances.take();
    resources.view.set('frame', [0, 0, pass.pixelSize.width, pass.pixelSize.height]);
    if (call) pass.execute(() => resources.program(PROGRAM).draw({ ...call, blendMode: 'min' }));
  }
}
