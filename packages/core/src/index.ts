/**
 * The engine, render targets, passes and readback. It knows no scene.
 * @module oriel/core
 */

export type { AttachmentData } from './attachments/attachmentData';
export { AttachmentViewer, type AttachmentViewerOptions, type ViewerMode } from './attachments/AttachmentViewer';
export type { AttachmentFormat } from './attachments/formats';
export type { AttachmentOptions } from './attachments/Layout';
export type { Comparison, DepthTest, PassState, StencilOperation, StencilTest } from './attachments/PassState';
export type { ClearValue } from './attachments/toClearValue';
export type { Mismatch } from './debug/Checker';
export type { EngineOptions } from './engine/createRenderer';
export { Engine } from './engine/Engine';
export type { EngineEvents } from './engine/EngineEvents';
export type { EngineStats } from './engine/EngineStats';
export type { UpdateMode } from './frame/Schedule';
export type { Clip, NodeNamer, Pass, PassRenderOptions } from './pass/Pass';
export { ShaderError } from './shaders/Language';
export { ShaderPass, type ShaderPassOptions, type ShaderSource } from './shaders/ShaderPass';
export { Uniforms, type UniformDeclaration, type UniformType, type UniformValue } from './shaders/Uniforms';
export type { DrawReason, DrawRecord } from './surface/DrawRecord';
export type { AttachmentPixels, AttachmentReadOptions, Pixels, ReadOptions } from './surface/readPicture';
export { RenderTarget, type RenderTargetOptions } from './surface/RenderTarget';
export type { Changes, DrawCallback, PrepareCallback, Surface } from './surface/Surface';
export type { WindowSurface } from './surface/WindowSurface';

/** @internal */
export { checkEngine, checkNumber, checkPositive, describeValue, oneOf, toColor } from './checks';
/** @internal */
export { assertUpdateMode } from './frame/Schedule';
/** @internal */
export { onSourceDrawn } from './pixi/drawnSources';
