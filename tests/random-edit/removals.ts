import { addNode, removeNode } from './edits';
import { createRandom } from './random';

/** A script that shows two nodes of each kind in turn, and then removes one and destroys the other. */
export function removalScript(kinds) {
  const random = createRandom(1);
  const frames = kinds.flatMap((kind) => {
    const add = (scene) => addNode(scene, random, kind, scene.model.worlds[0]);
    const remove = (isDestroyed) => (scene) => {
      const model = scene.model.worlds[0].children.findLast((child) => child.kind === kind);
      return removeNode(scene, random, model, isDestroyed);
    };
    return [
      [add, add],
      [remove(false), remove(true)],
    ];
  });
  return { nodes: [], frames };
}
