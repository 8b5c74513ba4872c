/**
 * Deferred 2D lighting.
 * @module oriel/lighting
 */

export { LitSprite, type LitSpriteOptions, type SurfaceMap } from './materials/LitSprite';
export { DirectionalLight, type DirectionalLightOptions } from './lights/DirectionalLight';
export { Light, type LightOptions } from './lights/Light';
export { PointLight, type PointLightOptions } from './lights/PointLight';
export { SpotLight, type SpotLightOptions } from './lights/SpotLight';
export { Material, type MaterialOptions } from './materials/Material';
export { ShaderMaterial, type ShaderMaterialOptions } from './materials/ShaderMaterial';
export { Occluder, type OccluderOptions } from './shadows/Occluder';
export { LitViewport, type LitViewportOptions } from './viewport/LitViewport';
export type { LightingStages } from './viewport/Stages';
export type { ToneMapping } from './shaders/shading';
