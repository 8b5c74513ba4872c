export type { Frame, FramingOptions, PreviewOptions, PreviewSize } from './render/framing';
export { renderPreview } from './render/renderPreview';
