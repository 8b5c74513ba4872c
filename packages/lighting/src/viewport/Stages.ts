import type { Changes, Engine, Pass, RenderTarget, RenderTargetOptions, Surface } from '@oriel/core';
import { CustomDrawList, drawCanvases, prepareCanvases, prepareViewport, type Canvas } from '@oriel/scene2d';
import { Container, Matrix, Sprite, type Rectangle } from 'pixi.js';
import { isSame } from '../common/checks';
import { GBUFFER, partsOfGBuffer } from '../shaders/gbufferLayout';
import { SurfaceBatcher } from '../gbuffer/SurfaceBatcher';
import { coverAll } from '../pixi/coverAll';
import { LightingResources } from '../pixi/LightingResources';
import { drawLights } from '../lights/drawLights';
import { LightsInView } from '../lights/LightsInView';
import { MaterialsInView } from '../materials/MaterialsInView';
import { Flattener } from '../pixi/Flattener';
import { SHADOW_SIZE, ShadowMaps } from '../shadows/ShadowMaps';
import { Framing } from '../common/Framing';
import type { LitViewport } from './LitViewport';
import { SHADING_INPUTS, STANDARD } from '../shaders/shading';

/** The render targets that light a world for one surface. Each is redrawn only where its inputs have changed. */
export interface LightingStages {
  /**
   * The G-buffer, which describes what is at each pixel before lighting. Its attachments are `color`, `normal`,
   * `emissive`, `metallicRoughness` and, on a device that allows six outputs, `material` and `coverage`.
   */
  readonly gbuffer: RenderTarget;
  /** The shadow maps: one row of pixels for each light that has an occluder within reach. */
  readonly shadows: RenderTarget;
  /** The sum of all lights at each pixel, in two attachments of half floats: `diffuse` and `specular`. */
  readonly light: RenderTarget;
  /** The lit world, without layers or windows. */
  readonly picture: RenderTarget;
}

/** One of the targets that the world is drawn into. */
interface GBufferPart {
  target: RenderTarget;
  attachments: readonly string[];
  flattener: Flattener;
}

export class Stages implements LightingStages {
  readonly gbuffer: RenderTarget;
  readonly shadows: RenderTarget;
  readonly light: RenderTarget;
  readonly picture: RenderTarget;
  /** What the surface draws in place of the world. */
  readonly canvas: Canvas;
  /** The surface's last turn that showed it. */
  turn = -1;

  private readonly resources: LightingResources;
  private readonly lights: LightsInView;
  private readonly materials: MaterialsInView;
  /** The first is `gbuffer`. */
  private readonly parts: readonly GBufferPart[];
  /** The world and its framing, as the G-buffer last saw them. */
  private world: Canvas = { world: new Container() };
  private framing: Framing;
  /** What each later stage last saw of the one before it. */
  private readonly seen = { framing: null as Framing | null, gbuffer: -1, light: -1, ambient: [] as readonly number[] };

  constructor(
    private readonly viewport: LitViewport,
    private readonly surface: Surface,
  ) {
    const { engine, size, scale } = surface;
    const { antialias } = surface;
    const create = (
      name: string,
      options: Partial<RenderTargetOptions> & Pick<RenderTargetOptions, 'draw'>,
    ): RenderTarget =>
      engine.createRenderTarget({
        ...size,
        scale,
        label: `${surface.label}: ${name}`,
        shown: 'on-demand',
        passive: true,
        clearColor: 'transparent',
        antialias: false,
        ...options,
      });

    const device = engine.backend.attachments!;
    this.resources = engine.parts.get(LightingResources);
    this.parts = partsOfGBuffer(device.maxCount).map((attachments, at) => {
      const target = create(at === 0 ? 'G-buffer' : 'rest of the G-buffer', {
        attachments: Object.fromEntries(attachments.map((name) => [name, GBUFFER[name]])),
        antialias:
          antialias && Object.values(GBUFFER).every(({ format = 'rgba8unorm' }) => device.canMultisample(format)),
        // By way of the viewport, so that its camera has moved even if a viewer of the G-buffer asks first.
        prepare: () => prepareViewport(viewport, engine),
        draw: (_, pass) => this.drawGBuffer(pass, this.parts[at]),
      });
      return { target, attachments, flattener: new Flattener(this.resources, target) };
    });
    this.gbuffer = this.parts[0].target;
    const shadowMaps = new ShadowMaps(this.resources);
    this.lights = new LightsInView(shadowMaps);
    this.materials = new MaterialsInView(engine);
    this.framing = new Framing(Matrix.IDENTITY, surface);

    this.shadows = create('shadows', {
      width: SHADOW_SIZE,
      height: 1,
      scale: 1,
      attachments: { distance: { format: 'r16float', clearColor: 1 } },
      prepare: () => {
        for (const { target } of this.parts) target.ensureDrawn();
        this.lights.update(this.world, this.framing);
        return shadowMaps.prepare(this.shadows);
      },
      draw: (_, pass) => shadowMaps.draw(pass),
    });
    this.light = create('light', {
      attachments: { diffuse: { format: 'rgba16float' }, specular: { format: 'rgba16float' } },
      prepare: () => this.prepareLight(engine),
      draw: (_, pass) => {
        const { normal, metallicRoughness } = this.gbuffer.attachments;
        const textures = [normal, metallicRoughness, this.shadows.texture].map(({ source }) => source);
        drawLights(this.resources, pass, this.lights.lights.values(), this.framing, textures);
      },
    });
    this.picture = create('lit picture', {
      prepare: () => this.preparePicture(engine),
      draw: (_, pass) => this.drawPicture(pass),
    });
    this.picture.texture.source.scaleMode = 'nearest';
    this.canvas = {
      world: new Container({ children: [new Sprite({ texture: this.picture.texture, label: 'lit world' })] }),
    };
  }

  /** From the surface's `prepare`. */
  follow(): void {
    const { size, scale, grid, turnCount } = this.surface;
    const { gbuffer, canvas } = this;
    this.turn = turnCount;
    if (grid === gbuffer.grid) return;
    for (const target of [...this.parts.map((part) => part.target), this.light, this.picture])
      target.fit(size, scale, grid, false);
    // The picture has the surface's own pixels, so it starts at their corner.
    const { a, d, tx, ty } = grid.transform;
    canvas.transform = new Matrix().translate(-tx / a, -ty / d);
  }

  isGBuffer(surface: Surface): boolean {
    return this.parts.some(({ target }) => target === surface);
  }

  prepareGBuffer(world: Canvas): Changes {
    const { gbuffer } = this;
    const { transform = Matrix.IDENTITY } = (this.world = world);
    const changes = prepareCanvases([world], gbuffer.engine);
    if (!this.framing.matches(transform, gbuffer)) this.framing = new Framing(transform, gbuffer);
    return changes;
  }

  destroy(): void {
    this.canvas.world.destroy({ children: true });
    const parts = this.parts.flatMap(({ target, flattener }) => [target, flattener]);
    for (const part of [this.picture, this.light, this.shadows, ...parts]) part.destroy();
  }

  private drawGBuffer(pass: Pass, { attachments, flattener }: GBufferPart): void {
    const { resources, materials, framing } = this;
    // Apart, because a driver may copy all of a large buffer to change a few bytes of it.
    const batcher = resources.unusedPart(`batcher ${pass.whole}`, () => new SurfaceBatcher(resources));
    const list = resources.unusedPart(`list ${pass.whole}`, () => new CustomDrawList(pass.engine.renderer, batcher));
    framing.applyTo(resources.view);
    flattener.begin();
    materials.forget(pass.areas);
    batcher.target = {
      flattener,
      attachments,
      noteSprite: (sprite) => materials.add(sprite, framing, this.gbuffer.grid.scale),
    };
    try {
      drawCanvases([this.world], pass, list);
    } finally {
      batcher.target = null;
      batcher.begin();
    }
  }

  private prepareLight(engine: Engine): Changes {
    const { gbuffer, seen } = this;
    this.shadows.ensureDrawn();
    const { areas, causes } = this.lights.takeStale();
    for (const cause of causes) engine.explain(cause);
    const repainted = this.framing === seen.framing ? gbuffer.changesSince(seen.gbuffer) : null;
    seen.framing = this.framing;
    seen.gbuffer = gbuffer.revision;
    return this.toChanges(repainted, 'the G-buffer was drawn', areas);
  }

  private preparePicture(engine: Engine): Changes {
    const { light, seen } = this;
    light.ensureDrawn();
    engine.dependOn(this.viewport.changed);
    const areas = this.materials.findStale();
    const { ambientUniform } = this.viewport;
    const isNewAmbient = ambientUniform !== seen.ambient && !isSame(ambientUniform, seen.ambient);
    const repainted = light.changesSince(seen.light);
    seen.ambient = ambientUniform;
    seen.light = light.revision;
    if (isNewAmbient) engine.explain('the ambient light or the tone mapping changed', true);
    return isNewAmbient || this.toChanges(repainted, 'the light was drawn', areas);
  }

  /** @param repainted The pixels in which the stage before was drawn, or null for all. */
  private toChanges(repainted: Rectangle[] | null, cause: string, others: Rectangle[]): Changes {
    if (repainted?.length !== 0) this.resources.engine.explain(cause, !repainted);
    if (!repainted) return true;
    return repainted.length + others.length > 0 && this.framing.toUnits([...repainted, ...others]);
  }

  private drawPicture(pass: Pass): void {
    const { resources } = this;
    const attachments = {
      ...this.parts[1]?.target.attachments,
      ...this.gbuffer.attachments,
      ...this.light.attachments,
    };
    const textures = Object.values(SHADING_INPUTS).map((name) => attachments[name].source);
    this.framing.applyTo(resources.view);
    resources.view.set('ambient', this.viewport.ambientUniform);
    pass.execute((clip) => {
      for (const area of pass.areas) {
        clip(area);
        resources.program(STANDARD).draw({ ...coverAll(resources), textures, blendMode: 'none' });
      }
    });
    for (const material of this.materials.within(pass)) material.draw(pass, attachments);
  }
}
