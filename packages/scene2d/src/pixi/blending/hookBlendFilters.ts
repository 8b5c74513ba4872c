import { remember, type Hooks } from '@oriel/core';
import { GlProgram, GpuProgram, type Filter, type Renderer, type RenderSurface } from 'pixi.js';

type Programs = Pick<Filter, 'glProgram' | 'gpuProgram'>;

/** In Pixi's template for the advanced modes: the line before a mode's own code, that code, and the end of `main`. */
const MODE_CODE = /(blendedAlpha = front\.a[^;]*;)([^]*?)((?:return out;\s*)?}\s*)$/;

/**
 * Gives the mode a straight backdrop, and mixes its result with the node's own colour by the backdrop's alpha. The
 * output is then laid over that backdrop, so the share of it that will show through is taken out.
 */
const isolate = (source: string, declare: string, out: string): string =>
  source.replace(
    MODE_CODE,
    `$1 ${declare} covered = back.a; back = vec4(min(back.rgb / max(covered, 0.001), vec3(1.0)), 1.0); $2
    if (covered == 0.0) { ${out} = front; } else if (covered < 1.0) {
      ${out} = vec4(mix(front.rgb, clamp(${out}.rgb, vec3(0.0), vec3(1.0)) - back.rgb * (1.0 - front.a), covered), front.a);
    } $3`,
  );

function isolatePrograms({ glProgram, gpuProgram }: Programs): Programs {
  const { vertex, fragment } = gpuProgram;
  const source = isolate(fragment!.source, 'let', 'out');
  return {
    glProgram: GlProgram.from({
      vertex: glProgram.vertex!,
      fragment: isolate(glProgram.fragment!, 'float', 'finalColor'),
    }),
    gpuProgram: GpuProgram.from({ vertex: { ...vertex!, source }, fragment: { ...fragment!, source } }),
  };
}

/** Pixi's advanced blend modes take an empty backdrop for a black one. Where `isIsolated` holds, this has them not. */
export function hookBlendFilters(
  renderer: Renderer,
  isIsolated: (output: RenderSurface) => boolean,
  hooks: Hooks,
): void {
  const isolated = new WeakMap<GlProgram, Programs>();
  hooks.around(renderer.filter, 'applyFilter', (proceed, [filter, , output]) => {
    const { glProgram, gpuProgram, blendRequired } = filter;
    if (!blendRequired || !gpuProgram || !MODE_CODE.test(glProgram?.fragment ?? '') || !isIsolated(output))
      return proceed();
    Object.assign(
      filter,
      remember(isolated, glProgram, () => isolatePrograms(filter)),
    );
    try {
      proceed();
    } finally {
      Object.assign(filter, { glProgram, gpuProgram });
    }
  });
}
