const EVENTS = `click contextmenu mousedown mouseenter mouseleave mousemove globalmousemove mouseout mouseover mouseup
  mouseupoutside pointercancel pointerdown pointerenter pointerleave pointermove globalpointermove pointerout pointerover
  pointertap pointerup pointerupoutside rightclick rightdown rightup rightupoutside tap touchcancel touchend
  touchendoutside touchmove globaltouchmove touchstart wheel`;

const of = (className, names) => names.split(/\s+/).map((name) => `${className}.${name}`);

/** The members whose assignment can't itself change a picture, by the reason why. */
export const INERT_MEMBERS = {
  'It is a name.': ['Container.label', 'Container.name', 'Texture.label', 'TextureSource.label'],
  'It concerns input.': [
    ...of('Container', 'cursor eventMode interactive interactiveChildren hitArea'),
    ...of('Container', EVENTS.replace(/\w+/g, 'on$&')),
  ],
  'It concerns elements of the page.': [
    ...of(
      'Container',
      'accessible accessibleTitle accessibleHint tabIndex accessibleType accessiblePointerEvents accessibleText accessibleChildren',
    ),
    ...of('DOMContainer', 'anchor element'),
    'CanvasSource.autoDensity',
  ],
  'Only a Culler reads it, and what that hides is an edit of its own.': of(
    'Container',
    'cullArea cullable cullableChildren',
  ),
  'It is a method, though its type is that of a field.': [
    ...of('Container', 'isInteractive sortChildren cacheAsTexture updateCacheTexture'),
    'RenderContainer.addBounds',
  ],
  'It changes how the same picture is drawn or kept.': [
    'Container.isRenderGroup',
    'ViewContainer.autoGarbageCollect',
    'TextureSource.autoGarbageCollect',
  ],
  'It decides what later calls or ticks do, and those are edits of their own.': [
    ...of('Graphics', 'fillStyle strokeStyle'),
    ...of('AnimatedSprite', 'animationSpeed loop updateAnchor onComplete onFrameChange onLoop autoUpdate'),
    ...of('VideoSource', 'autoUpdate updateFPS'),
    'MeshPlane.autoResize',
    'MeshSimple.autoUpdate',
    'Texture.dynamic',
  ],
  "It is Pixi's record of what a method or the constructor did. Assigning it only makes the record wrong.": [
    ...of('Container', 'destroyed effects'),
    ...of('AbstractSplitText', 'chars words lines'),
    ...of('TextureSource', 'pixelWidth pixelHeight width height isPowerOfTwo'),
    ...['BufferImage', 'Canvas', 'Image', 'Video'].map((kind) => `${kind}Source.uploadMethodId`),
    'TextureMatrix.texture',
    'VideoSource.isReady',
    'BlurFilterPass.horizontal',
    'Filter.resources',
  ],
  'It is read when the GPU texture is made, which is after an unload() or a resize(). Those are edits of their own.': [
    ...of('TextureSource', 'mipLevelCount dimension viewDimension arrayLayerCount depth antialias storage'),
    'CanvasSource.transparent',
  ],
  'It is read when text is rasterised, which is after an edit of the text or its style.': of(
    'HTMLText',
    'textureStyle autoGenerateMipmaps',
  ),
  "None of Pixi's shaders has a 3D texture or a comparing sampler.": of('TextureStyle', 'addressModeW compare'),
};
