/**
 * Viewports over Pixi trees: containers, cameras, layers, input, embedded windows and stretch.
 * @module oriel/scene2d
 */

export { Camera2D, type Camera2DOptions, type CameraEvents, type FitOptions } from './camera/Camera2D';
export { CameraControls, type CameraControlsOptions } from './input/CameraControls';
export type { FollowOptions } from './camera/Follower';
export { ViewportContainer, type ViewportContainerOptions } from './container/ViewportContainer';
export type { KeyInput, PointerInput } from './input/createEvent';
export { inputOf, type EngineInput } from './input/EngineInput';
export type { KeyEvent } from './view/KeyEvent';
export type { InputEvents, ViewportInput } from './view/ViewportInput';
export { CanvasItem, type CanvasItemOptions } from './items/CanvasItem';
export { Marker, MarkerWatch, type MarkerVisitor } from './items/Marker';
export { Painter, type PaintContext, type PainterOptions, type Versioned } from './items/Painter';
export { Path, type PathOptions } from './items/Path';
export type { PathPaint, PathStroke } from './items/pathStyles';
export { getEffects, setEffects, type Effects, type FullEffects, type Shadow } from './effects/setEffects';
export { loadCurves } from './view/loadCurves';
export { Svg, type SvgOptions } from './svg/Svg';
export { CanvasLayer, type CanvasLayerOptions } from './camera/CanvasLayer';
export { CustomDrawList } from './pixi/CustomDrawList';
export type { CustomBatcher } from './pixi/DrawList';
export type { BatchElement } from './primitives/BatchElement';
export { computeStretch } from './stretch/computeStretch';
export type { Stretch, StretchAspect, StretchLayout, StretchMode } from './stretch/computeStretch';
export { editText, type EditTextOptions } from './editing/editText';
export { childrenIn, type ChildrenInOptions } from './world/childrenIn';
export { setDetailRange, type DetailRange } from './world/detailRanges';
export { declareTracking, type NodeTracking } from './world/declarations';
export { getVisibilityLayers, setVisibilityLayers } from './world/visibilityLayers';
export type { Canvas } from './view/Canvas';
export { drawCanvases } from './view/drawCanvases';
export { prepareCanvases } from './view/prepareCanvases';
export { adoptApplication } from './display/adoptApplication';
export { showViewport, stretchLayoutOf, type ShownCanvas, type ShowViewportOptions } from './display/showViewport';
export { drawViewport, prepareViewport, Viewport, type HitTolerance, type ViewportOptions } from './view/Viewport';
export { ScrollView, type RevealOptions, type ScrollToOptions, type ScrollViewOptions } from './widgets/ScrollView';
export type { ScrollTheme } from './widgets/scrollTheme';
export type { ScrollDirection } from './widgets/ScrollViewport';
export { EmbeddedWindow, type EmbeddedWindowOptions, type WindowEvents } from './windows/EmbeddedWindow';
export type { OpenOptions } from './windows/placement';
export type { SizeLimits } from './windows/sizeLimits';
export type { WindowTheme } from './windows/theme';

/** @internal */
export { drawOnce } from './view/drawOnce';
/** @internal */
export { watchWorld, WorldWatch } from './container/WorldWatch';
/** @internal */
export { hasDetailRange } from './world/detailRanges';
/** @internal */
export { texturesOf } from './pixi/nodeTextures';
/** @internal */
export { SvgSource } from './svg/SvgSource';
/** @internal */
export { isSvg } from './svg/svgText';
/** @internal */
export { shrinkEvenly } from './rasters/sources';
/** @internal */
export { addOutlineInk } from './pixi/addOutlineInk';
