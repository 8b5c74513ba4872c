import { oneOf, type Changes, type Engine, type Pass, type RenderTarget, type Surface } from '@oriel/core';
import { drawCanvases, prepareCanvases, Viewport, type Canvas, type ViewportOptions } from '@oriel/scene2d';
import type { ColorSource } from 'pixi.js';
import { toRgb } from '../common/checks';
import { LightingResources } from '../pixi/LightingResources';
import { TONE_MAPPINGS, type ToneMapping } from '../shaders/shading';
import { Stages, type LightingStages } from './Stages';

export interface LitViewportOptions extends ViewportOptions {
  /**
   * The colour of the light that reaches everything. White shows the world as if unlit. Default: a dark grey,
   * `#333333`.
   */
  ambient?: ColorSource;
  /**
   * How colours brighter than 1 are brought into range: `none` clips them, and `reinhard` and `aces` compress them.
   * Default: `none`.
   */
  toneMapping?: ToneMapping;
}

/**
 * A viewport whose world is lit by the lights in it. Its layers and embedded windows stay unlit.
 * @example
 * const lamp = level.addChild(new PointLight({ x: 200, y: 120, radius: 300, color: 'orange' }));
 * showViewport(engine, new LitViewport({ world: level, ambient: '#101828' }));
 * lamp.x += 10; // repaints where the lamp shone and shines, and draws no sprite
 */
export class LitViewport extends Viewport {
  /** @internal As the shaders have it: the ambient colour, then the number of the tone mapping. */
  ambientUniform: readonly number[] = [0, 0, 0, 0];
  private givenAmbient: ColorSource = 0;
  private readonly bySurface = new Map<Surface, Stages>();

  constructor({ ambient = '#333333', toneMapping = 'none', ...options }: LitViewportOptions = {}) {
    super(options);
    this.ambient = ambient;
    this.toneMapping = toneMapping;
  }

  /**
   * The colour of the light that reaches everything. White shows the world as if unlit. Default: a dark grey,
   * `#333333`.
   */
  get ambient(): ColorSource {
    return this.givenAmbient;
  }

  set ambient(color: ColorSource) {
    this.ambientUniform = [...toRgb('LitViewport', 'ambient', color), this.ambientUniform[3]];
    this.givenAmbient = color;
    this.changed.notify();
  }

  /**
   * How colours brighter than 1 are brought into range: `none` clips them, and `reinhard` and `aces` compress them.
   * Default: `none`.
   */
  get toneMapping(): ToneMapping {
    return TONE_MAPPINGS[this.ambientUniform[3]];
  }

  set toneMapping(mapping: ToneMapping) {
    oneOf('LitViewport', 'toneMapping', mapping, TONE_MAPPINGS);
    this.ambientUniform = this.ambientUniform.with(3, TONE_MAPPINGS.indexOf(mapping));
    this.changed.notify();
  }

  /** The G-buffer of the first surface that shows this viewport. Throws if no surface shows it. */
  get gbuffer(): RenderTarget {
    return this.stagesOf().gbuffer;
  }

  /**
   * Returns the render targets that light the world for one surface. Each surface has its own targets, from the first
   * frame in which it shows this viewport until it shows something else or is destroyed. At other times, this throws.
   * @param surface Default: the first surface that shows this viewport.
   */
  stagesOf(surface?: Surface): LightingStages {
    const stages = surface ? this.bySurface.get(surface) : this.bySurface.values().next().value;
    if (stages) return stages;
    const where = surface ? ` in "${surface.label}"` : '';
    throw new Error(`LitViewport has no buffers, since it isn't shown${where}. Show it, and await engine.nextFrame().`);
  }

  /** @internal */
  override get isPassive(): boolean {
    return this.prepare === LitViewport.prototype.prepare && this.canvases === Viewport.prototype.canvases;
  }

  override prepare(engine: Engine): Changes {
    const surface = engine.frameSurface;
    if (!engine.parts.get(LightingResources).checkDevice()) return super.prepare(engine);
    for (const stages of this.bySurface.values()) {
      if (stages.isGBuffer(surface)) return stages.prepareGBuffer(this.canvases(surface.size)[this.worldIndex()]);
    }
    const stages = this.bySurface.get(surface) ?? this.createStages(surface);
    stages.follow();
    return prepareCanvases(this.litCanvases(surface, stages), engine);
  }

  override draw(pass: Pass): void {
    if (!pass.engine.parts.get(LightingResources).checkDevice()) return super.draw(pass);
    const surface = pass.engine.frameSurface;
    const stages = this.bySurface.get(surface);
    if (!stages) {
      throw new Error(
        `LitViewport was drawn without being prepared. Add prepare: (engine) => prepareViewport(viewport, engine).`,
      );
    }
    drawCanvases(this.litCanvases(surface, stages), pass);
  }

  /** The world's place among the canvases. */
  private worldIndex(): number {
    return this.layers.filter(({ order }) => order < 0).length;
  }

  private litCanvases(surface: Surface, stages: Stages): Canvas[] {
    return this.canvases(surface.size).with(this.worldIndex(), stages.canvas);
  }

  private createStages(surface: Surface): Stages {
    const stages = new Stages(this, surface);
    const release = (): void => {
      surface.off('destroy', release).off('prepared', releaseIfReplaced);
      this.bySurface.delete(surface);
      stages.destroy();
    };
    const releaseIfReplaced = (): void => {
      if (surface.turnCount !== stages.turn) release();
    };
    surface.on('destroy', release).on('prepared', releaseIfReplaced);
    this.bySurface.set(surface, stages);
    return stages;
  }
}
