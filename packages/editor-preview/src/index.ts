export { renderPreview, type Frame, type PreviewOptions } from './render/renderPreview';
