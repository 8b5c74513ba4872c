import { MarkerWatch, type Canvas } from '@oriel/scene2d';
import type { Bounds, Matrix, Rectangle } from 'pixi.js';
import { isSame } from '../common/checks';
import { findEdges, isNear, placeOutline, type Outline, type ShadowSpace } from '../shadows/edges';
import { Occluder } from '../shadows/Occluder';
import type { ShadowMaps } from '../shadows/ShadowMaps';
import type { Framing } from '../common/Framing';
import { Light, type Beam } from './Light';
import { Occurrences } from './Occurrences';

/** A light that reaches into a view. */
export interface LightInView {
  /** Its beam's place and radius, its colour, its shadows' softness or −1 for no shadows, and its cone. */
  values: number[];
  /** In pixels. */
  area: Rectangle;
  space: ShadowSpace | null;
  /** What its shadow map is drawn from, and the row that holds that, or −1. */
  edges: readonly number[];
  row: number;
}

/** Past this many changed occluders, every light looks for its edges anew. */
const MAX_MOVED_BOXES = 64;

/** What one view last saw of a world's lights and occluders, and so which pixels' light is stale. */
export class LightsInView {
  readonly lights = new Map<Light, LightInView>();
  private readonly outlines = new Map<Occluder, Outline>();
  private readonly watch = new MarkerWatch();
  private readonly occurrences = new Occurrences();
  private framing: Framing | null = null;
  private stale: Rectangle[] = [];
  private causes: string[] = [];

  constructor(private readonly shadowMaps: ShadowMaps) {}

  /** Costs nothing unless a light, an occluder or the framing has changed. */
  update({ world, cullMask }: Canvas, framing: Framing): void {
    const isReframed = framing !== this.framing;
    if (!this.watch.update(world, cullMask) && !isReframed) return;
    this.framing = framing;
    const changed = new Map<Light, LightInView | null>();
    const moved: Bounds[] = [];
    const gone = this.occurrences.look(this.watch, (marker, transform, alpha, isChanged) => {
      if (marker instanceof Occluder && isChanged) this.placeOccluder(marker, transform, moved);
      else if (marker instanceof Light && (isChanged || isReframed)) {
        changed.set(marker, placeLight(marker, transform, alpha, framing));
      }
    });
    for (const marker of gone) {
      if (marker instanceof Light) changed.set(marker, null);
      const outline = this.outlines.get(marker as Occluder);
      if (outline && this.outlines.delete(marker as Occluder)) moved.push(outline.box);
    }
    if (moved.length > 0) {
      for (const [light, old] of this.lights) if (old.space && !changed.has(light)) changed.set(light, { ...old });
    }
    for (const [light, placed] of changed) if (!placed) this.drop(light);
    for (const [light, placed] of changed) if (placed) this.takeIn(light, placed, moved);
  }

  /** The pixels whose light has changed since the last call, and why. */
  takeStale(): { areas: Rectangle[]; causes: string[] } {
    const { stale: areas, causes } = this;
    this.stale = [];
    this.causes = [];
    return { areas, causes };
  }

  private placeOccluder(occluder: Occluder, transform: Matrix, moved: Bounds[]): void {
    const old = this.outlines.get(occluder);
    const outline = placeOutline(occluder.points, transform);
    if (!outline.points.every(Number.isFinite)) outline.points = [];
    if (old && isSame(old.points, outline.points)) return;
    this.outlines.set(occluder, outline);
    moved.push(outline.box);
    if (old) moved.push(old.box);
  }

  private drop(light: Light): void {
    const old = this.lights.get(light);
    if (!old) return;
    this.lights.delete(light);
    this.shadowMaps.assign(old.row, []);
    this.noteStale(light, 'disappeared', old.area);
  }

  private takeIn(light: Light, placed: LightInView, moved: readonly Bounds[]): void {
    const old = this.lights.get(light);
    const { space } = placed;
    if (old) ({ edges: placed.edges, row: placed.row } = old);
    this.lights.set(light, placed);
    const mayHaveNewEdges =
      !isSameSpace(space, old?.space ?? null) ||
      (space && (moved.length > MAX_MOVED_BOXES || moved.some((box) => isNear(space, box))));
    if (mayHaveNewEdges) {
      const edges = space ? findEdges(space, this.outlines.values()) : [];
      if (!isSame(edges, placed.edges)) {
        placed.edges = edges;
        placed.row = this.shadowMaps.assign(placed.row, edges, placed.values[3] === Infinity);
      }
    }
    if (!old) this.noteStale(light, 'appeared', placed.area);
    else if (!isSame(old.values, placed.values)) this.noteStale(light, 'changed', old.area, placed.area);
    else if (old.edges !== placed.edges) this.noteStale(light, 'has new shadows', placed.area);
  }

  private noteStale(light: Light, happening: string, ...areas: Rectangle[]): void {
    this.stale.push(...areas);
    if (this.causes.length < 8) this.causes.push(`${light.label} ${happening}`);
  }
}

/** Null if it lights nothing in the view. */
function placeLight(light: Light, transform: Matrix, alpha: number, framing: Framing): LightInView | null {
  const beam = light.beamAt(transform);
  const { x, y, z, radius, cone } = beam;
  const { rgb, shadows } = light;
  const energy = light.energy * alpha;
  const isLit = radius > 0 && energy !== 0 && Number.isFinite(x + y + cone[0] + energy);
  const area = isLit && framing.areaOf(x, y, radius);
  if (!area) return null;
  const softness = shadows ? light.shadowSoftness : -1;
  const values = [
    x,
    y,
    z,
    radius,
    rgb[0] * energy,
    rgb[1] * energy,
    rgb[2] * energy,
    softness,
    cone[0],
    cone[1],
    cone[2],
    cone[3],
  ];
  return { values, area, space: shadows ? shadowSpaceOf(beam, framing) : null, edges: [], row: -1 };
}

function shadowSpaceOf({ x, y, radius }: Beam, { toWorld, width, height }: Framing): ShadowSpace | null {
  if (radius < Infinity) return { x, y, reach: radius, alongX: 0, alongY: 0 };
  const slant = Math.hypot(x, y);
  // A light that is straight overhead casts none.
  if (slant < 1e-6) return null;
  const [alongX, alongY] = [-x / slant, -y / slant];
  const centre = toWorld.apply({ x: width / 2, y: height / 2 });
  const half = Math.max(
    ...[0, width]
      .map((edge) => toWorld.apply({ x: edge, y: 0 }))
      .map((corner) => Math.hypot(corner.x - centre.x, corner.y - centre.y)),
  );
  // A little more, so that no pixel lies on the near edge, where occluders from further back are put.
  const reach = half * 2.02;
  return {
    x: centre.x - ((alongX - alongY) * reach) / 2,
    y: centre.y - ((alongY + alongX) * reach) / 2,
    reach,
    alongX,
    alongY,
  };
}

function isSameSpace(a: ShadowSpace | null, b: ShadowSpace | null): boolean {
  if (!a || !b) return a === b;
  return a.x === b.x && a.y === b.y && a.reach === b.reach && a.alongX === b.alongX && a.alongY === b.alongY;
}
