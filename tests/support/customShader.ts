import {
  colorBit,
  colorBitGl,
  compileHighShaderGlProgram,
  compileHighShaderGpuProgram,
  generateTextureBatchBit,
  generateTextureBatchBitGl,
  getBatchSamplersUniformGroup,
  localUniformBitGl,
  localUniformBitGroup2,
  Matrix,
  roundPixelsBit,
  roundPixelsBitGl,
  Shader,
  UniformGroup,
} from 'pixi.js';

/** A `customShader` for a `Graphics`. `color` is an expression that both languages can read, in place of the fill's. */
export function graphicsShader({ name, limits }, color: string) {
  const count = limits.maxBatchableTextures;
  const own = { name: color, fragment: { end: `finalColor = ${color} * (outColor.a * 0.001 + 0.999);` } };
  const localUniforms = new UniformGroup({
    uTransformMatrix: { value: new Matrix(), type: 'mat3x3<f32>' },
    uColor: { value: new Float32Array([1, 1, 1, 1]), type: 'vec4<f32>' },
    uRound: { value: 0, type: 'f32' },
  });
  if (name === 'webgpu') {
    const bits = [colorBit, generateTextureBatchBit(count), localUniformBitGroup2, roundPixelsBit, own];
    return new Shader({ gpuProgram: compileHighShaderGpuProgram({ name: 'own', bits }), resources: { localUniforms } });
  }
  const bits = [colorBitGl, generateTextureBatchBitGl(count), localUniformBitGl, roundPixelsBitGl, own];
  return new Shader({
    glProgram: compileHighShaderGlProgram({ name: 'own', bits }),
    resources: { localUniforms, batchSamplers: getBatchSamplersUniformGroup(count) },
  });
}

export function withShader(graphics, renderer, color: string) {
  graphics.context.customShader = graphicsShader(renderer, color);
  return graphics;
}
