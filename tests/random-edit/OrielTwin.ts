import { drawCanvases, setVisibilityLayers } from 'oriel/scene2d';
import { Pass } from '../../packages/core/src/engine/Pass';

import { ShrunkImages } from '../../packages/scene2d/src/rasters/ShrunkImages';
import { THRESHOLDS } from '../../packages/scene2d/src/common/thresholds';
import { borrowSoftRasters } from './SoftRasters';
import { Twin } from './Twin';
import { ListBuilder } from '../../packages/scene2d/src/render/ListBuilder';

/** The model built afresh and drawn whole by Oriel, whose smooth shapes and shared text are not Pixi's byte for byte. */
export class OrielTwin extends Twin {
  protected override drawingOf(trees, surface) {
    const canvases = trees.map(([world, transform, cullMask]) => ({ world, transform, cullMask }));
    return (pass) => {
      const undo = this.isInMotion ? borrowSoftRasters(this, surface) : () => {};
      try {
        drawCanvases(canvases, pass);
      } finally {
        undo();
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
 * Has every shape tessellated, every text in a texture of its own, every image sampled as it is, every mask in the stencil,
 * every filter drawn straight into the view and every vertex placed in its render group, as in plain Pixi. The result
 * undoes that.
 */
export function drawLikePixi({ hasSpaces = false }, engine) {
  const undoSteps = [];
  const replace = (subject, name, descriptor) => {
    const own = Object.getOwnPropertyDescriptor(subject, name);
    Object.defineProperty(subject, name, { ...descriptor, configurable: true });
    undoSteps.push(() => (own ? Object.defineProperty(subject, name, own) : delete subject[name]));
  };
  const none = { value: () => null };
  // On this engine alone, since another in the page keeps what it has measured.
  replace(engine.text, 'layoutOf', none);
  replace(engine.text, 'estimateInk', none);
  replace(engine.parts.get(ShrunkImages), 'fitOf', none);
  const { getsLayer } = ListBuilder.prototype;
  replace(ListBuilder.prototype, 'getsLayer', {
    value(record) {
      return this.engine !== engine && getsLayer.call(this, record);
    },
  });
  for (const name of ['hasSmoothShapes', 'hasShaderClips']) {
    const { get } = Object.getOwnPropertyDescriptor(Pass.prototype, name);
    replace(Pass.prototype, name, {
      get() {
        return this.engine !== engine && get.call(this);
      },
    });
  }
  replace(THRESHOLDS, 'tiledNodes', { value: Infinity });
  if (!hasSpaces) replace(THRESHOLDS, 'spaceNodes', { value: Infinity });
  return () => undoSteps.forEach((undo) => undo());
}
