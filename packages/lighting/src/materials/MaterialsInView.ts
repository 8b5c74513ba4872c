import type { Engine, Pass } from '@oriel/core';
import { Bounds, Matrix, type Rectangle } from 'pixi.js';
import type { LitSprite } from './LitSprite';
import { contains, overlap, type Framing } from '../common/Framing';
import type { ShaderMaterial } from './ShaderMaterial';

interface Use {
  /** The pixels around each sprite that has the material. */
  areas: Map<LitSprite, Rectangle>;
  /** What the material's `prepare` last said. */
  state?: string;
}

const box = new Bounds();
const toPixels = new Matrix();

/** Where a G-buffer holds each shader material, learnt as it is drawn. */
export class MaterialsInView {
  private readonly uses = new Map<ShaderMaterial, Use>();

  constructor(private readonly engine: Engine) {}

  /**
   * Before a drawing of the G-buffer, which goes on to add each sprite that is still in its areas. A sprite that has
   * changed lies wholly in one of them. One that only touches them may not be drawn again, so it stays.
   */
  forget(repainted: readonly Rectangle[]): void {
    for (const { areas } of this.uses.values()) {
      for (const [sprite, area] of areas) if (repainted.some((each) => contains(each, area))) areas.delete(sprite);
    }
  }

  /** While the sprite is being drawn, when its world transform leads to the view. */
  add(sprite: LitSprite, framing: Framing, scale: number): void {
    const material = sprite.material as ShaderMaterial;
    if (material.id === 0) return;
    if (material.engine !== this.engine) {
      throw new Error(
        `${sprite.owner}: ${material.owner} belongs to another engine. Create it with the one that shows it.`,
      );
    }
    const { minX, minY, maxX, maxY } = sprite.visualBounds;
    box.clear().addFrame(minX, minY, maxX, maxY, toPixels.copyFrom(sprite.worldTransform).scale(scale, scale));
    if (sprite.roundPixels || this.engine.renderer.roundPixels) box.pad(0.5);
    const area = framing.clip(box.minX, box.minY, box.maxX, box.maxY);
    if (!area) return;
    if (!this.uses.has(material)) this.uses.set(material, { areas: new Map() });
    this.uses.get(material)!.areas.set(sprite, area);
  }

  /** From the picture's `prepare`: the pixels of the materials whose shader, uniforms or textures have changed. */
  findStale(): Rectangle[] {
    const stale: Rectangle[] = [];
    for (const [material, use] of this.uses) {
      if (use.areas.size === 0 || material.destroyed) {
        this.uses.delete(material);
        continue;
      }
      const { state, hasNewTextures } = material.prepare();
      // One that has just come into view is only where the G-buffer was repainted.
      if (use.state !== undefined && (state !== use.state || hasNewTextures)) {
        this.engine.explain(`${material.owner} changed`);
        for (const area of use.areas.values()) stale.push(area);
      }
      use.state = state;
    }
    return stale;
  }

  /** The materials that may lie in a pass's areas. */
  within(pass: Pass): ShaderMaterial[] {
    const touches = ({ areas }: Use): boolean =>
      [...areas.values()].some((area) => pass.areas.some((each) => overlap(each, area)));
    return [...this.uses]
      .filter(([material, use]) => !material.destroyed && touches(use))
      .map(([material]) => material);
  }
}
