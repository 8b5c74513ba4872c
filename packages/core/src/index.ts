/**
 * The engine, render targets, passes and readback. It knows no scene.
 * @module oriel/core
 */

export type { AttachmentData } from './attachments/attachmentData';
export { AttachmentViewer, type AttachmentViewerOptions, type ViewerMode } from './shaders/AttachmentViewer';
export type { AttachmentFormat } from './attachments/formats';
export type { AttachmentOptions } from './attachments/Layout';
export type { Comparison, DepthTest, PassState, StencilOperation, StencilTest } from './attachments/PassState';
export type { ClearValue } from './attachments/toClearValue';
export type { Mismatch } from './engine/Mismatch';
export type { EngineOptions } from './platform/createRenderer';
export { Engine } from './engine/Engine';
export type { EngineEvents } from './engine/EngineEvents';
export type { EngineStats } from './engine/EngineStats';
export type { UpdateMode } from './engine/Schedule';
export type { NodeNamer } from './damage/nameNodes';
export type { Clip, Pass, PassRenderOptions } from './engine/Pass';
export { ShaderError } from './shaders/Language';
export { ShaderPass, type ShaderPassOptions, type ShaderSource } from './shaders/ShaderPass';
export { Uniforms, type UniformDeclaration, type UniformType, type UniformValue } from './shaders/Uniforms';
export type { DrawReason, DrawRecord } from './damage/DrawRecord';
export type { AttachmentPixels, AttachmentReadOptions, Pixels, ReadOptions } from './engine/readPicture';
export { RenderTarget, type RenderTargetOptions } from './engine/RenderTarget';
export type { Changes, DrawCallback, PrepareCallback, Surface } from './engine/Surface';
export type { WindowSurface } from './engine/WindowSurface';

/** @internal */
export { checkEngine, checkNumber, checkPositive, describeValue, oneOf, toColor } from './common/checks';
/** @internal */
export { assertUpdateMode } from './engine/Schedule';
/** @internal */
export { textureBytes } from './pixi/textureBytes';
/** @internal */
export { listenToSource } from './pixi/listenToSource';
/** @internal */
export { arePlainFields, observeFields, releaseFields } from './common/observeFields';
/** @hidden */
export { Emitter } from './common/Emitter';
/** @internal */
export type { Cached } from './common/Caches';
/** @internal */
export { createContext2d, type RasterContent, type TextContent } from './common/RasterContent';

/** @internal */
export type { TextSupport } from './text/TextSupport';
/** @internal */
export { writeCanvas } from './pixi/writeTexels';
/** @internal */
export { CanvasCopier } from './engine/CanvasCopier';
/** @internal */
export { scaleWithin } from './engine/pixelSize';
/** @internal */
export { countPixels, MAX_PATCH_AREAS, planPatch } from './damage/planPatch';
export { Motion } from './engine/Motion';
/** @internal */
export { fromGridArea, plainGrid, type PixelGrid } from './engine/PixelGrid';
/** @internal */
export { Hooks } from './common/Hooks';
/** @internal */
export { remember } from './common/remember';
/** @internal */
export { Signal } from './common/Signal';
/** @internal */
export { Scratch } from './engine/Scratch';
/** @internal */
export { withPowersOfTwo } from './pixi/detachPools';
/** @internal */
export { keepTrying } from './platform/keepTrying';
/** @internal */
export { CREATE_TARGET } from './engine/programRenders';
/** @internal */
export { toWgsl, toWgslList } from './gpu/dialect';
/** @internal */
export { joinParts, type ProgramSource, type ShaderPart } from './gpu/programSource';
/** @internal */
export { Program, type DrawCall } from './gpu/Program';
/** @internal */
export { MirroredBuffer } from './gpu/MirroredBuffer';
/** @internal */
export { Table } from './gpu/Table';
/** @internal */
export { textureIdOf } from './pixi/bindings';
/** @internal */
export {
  clipToOutlines,
  drawOutlines,
  fillPolygons,
  OUTLINER,
  type Filling,
  type Outliner,
} from './pixi/canvas/fillPolygons';
/** @internal */
export { enableWebGpuPrograms } from './gpu/webGpuPrograms';
/** @internal */
export { DESCRIBING_FIELDS } from './pixi/exposeInputFields';
