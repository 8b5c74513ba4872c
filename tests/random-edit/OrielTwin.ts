import { drawCanvases, setVisibilityLayers } from 'oriel/scene2d';
import { Pass } from '../../packages/core/src/engine/Pass';
import { TextRasters } from '../../packages/core/src/text/TextRasters';
import { THRESHOLDS } from '../../packages/scene2d/src/common/thresholds';
import { Twin } from './Twin';
import { ListBuilder } from '../../packages/scene2d/src/render/ListBuilder';

/** The model built afresh and drawn whole by Oriel, whose smooth shapes and shared text are not Pixi's byte for byte. */
export class OrielTwin extends Twin {
  protected override drawingOf(trees, surface) {
    const canvases = trees.map(([world, transform, cullMask]) => ({ world, transform, cullMask }));
    return (pass) => {
      const { resolutionFor } = TextRasters.prototype;
      const { rasters = {} } = this.engine.text ?? {};
      rasters.resolutionFor = (text, ...rest) =>
        this.resolutionOf(surface, text, resolutionFor.call(rasters, text, ...rest));
      try {
        drawCanvases(canvases, pass);
      } finally {
        delete rasters.resolutionFor;
      }
    };
  }

  protected override buildWorld(rootModel) {
    const root = this.build(rootModel);
    for (const model of this.live.allModels([rootModel])) {
      const node = this.nodes.get(model);
      for (const member of this.model.layers.get(model) ?? []) node.attach(this.nodes.get(member));
      setVisibilityLayers(node, model.visibility ?? 0);
    }
    return root;
  }
}

/**
 * Has every shape tessellated, every text in a texture of its own, every mask in the stencil, every filter drawn straight
 * into the view and every vertex placed in its render group, as in plain Pixi. The result undoes that.
 */
export function drawLikePixi({ hasSpaces = false }) {
  const { addEntry } = TextRasters.prototype;
  const { getsLayer } = ListBuilder.prototype;
  const { spaceNodes } = THRESHOLDS;
  const { hasSmoothShapes, hasShaderClips } = Object.getOwnPropertyDescriptors(Pass.prototype);
  const never = { get: () => false };
  TextRasters.prototype.addEntry = () => null;
  ListBuilder.prototype.getsLayer = () => false;
  if (!hasSpaces) THRESHOLDS.spaceNodes = Infinity;
  Object.defineProperties(Pass.prototype, { hasSmoothShapes: never, hasShaderClips: never });
  return () => {
    TextRasters.prototype.addEntry = addEntry;
    ListBuilder.prototype.getsLayer = getsLayer;
    THRESHOLDS.spaceNodes = spaceNodes;
    Object.defineProperties(Pass.prototype, { hasSmoothShapes, hasShaderClips });
  };
}
