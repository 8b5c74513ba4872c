import { drawCanvases, setVisibilityLayers } from 'oriel/scene2d';
import { Pass } from '../../packages/core/src/engine/Pass';
import { TextRasters } from '../../packages/core/src/text/TextRasters';
import { Twin } from './Twin';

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

/** Has every shape tessellated and every text in a texture of its own, as in plain Pixi. The result undoes that. */
export function drawLikePixi() {
  const { addEntry } = TextRasters.prototype;
  const smoothShapes = Object.getOwnPropertyDescriptor(Pass.prototype, 'hasSmoothShapes');
  TextRasters.prototype.addEntry = () => null;
  Object.defineProperty(Pass.prototype, 'hasSmoothShapes', { get: () => false });
  return () => {
    TextRasters.prototype.addEntry = addEntry;
    Object.defineProperty(Pass.prototype, 'hasSmoothShapes', smoothShapes);
  };
}
