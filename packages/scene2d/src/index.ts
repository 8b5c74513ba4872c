export { ViewportContainer, type ViewportContainerOptions } from './container/ViewportContainer';
export { declareTracking, getVisibilityLayers, setVisibilityLayers, type NodeTracking } from './tracking/declarations';
export { borrowWorld } from './view/borrowWorld';
export type { Canvas } from './view/Canvas';
export { drawCanvases } from './view/drawCanvases';
export { prepareCanvases } from './view/prepareCanvases';
export { adoptApplication } from './viewport/adoptApplication';
export { showViewport } from './viewport/showViewport';
export { drawViewport, prepareViewport, Viewport, type ViewportOptions } from './viewport/Viewport';
