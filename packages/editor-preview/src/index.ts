/**
 * Thumbnails, exported images and scene files.
 * @module oriel/editor-preview
 */

export { IndexedDbStore, type IndexedDbStoreOptions } from './cache/IndexedDbStore';
export type { PreviewStore } from './cache/PreviewCache';
export { exportImage, type ExportOptions } from './export/exportImage';
export type { PictureOptions } from './export/planPicture';
export type { GeneratorContext, PreviewGenerator, PreviewSubject } from './generators/PreviewGenerator';
export type { Frame, FramingOptions, PreviewOptions, PreviewSize } from './render/framing';
export { renderPreview } from './render/renderPreview';
export * from './scene';
export { toPng } from './service/formats';
export type { Progress } from './service/JobQueue';
export {
  PreviewService,
  type PreviewRequest,
  type PreviewServiceEvents,
  type PreviewServiceOptions,
  type PreviewStats,
} from './service/PreviewService';
