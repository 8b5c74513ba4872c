import { Matrix, updateTransformAndChildren, type Container, type RenderGroup } from 'pixi.js';
import { setGroupTransform } from './pipeData';
import { ALL_UPDATES, placeGroup } from './renderGroups';

/**
 * Has a nested render group's nodes hold the transforms and colours that they would have if it were a plain container,
 * so that they are drawn with the very same numbers. The result undoes that, except for the groups' `worldTransform`.
 */
export function openGroup(root: Container): () => void {
  const { renderGroup, parentRenderGroup } = root;
  moveInto(parentRenderGroup, root, null, root.relativeGroupTransform);
  return () => moveInto(renderGroup, root, renderGroup, Matrix.IDENTITY as Matrix);
}

function moveInto(holder: RenderGroup, root: Container, own: RenderGroup | null, transform: Matrix): void {
  const groups: RenderGroup[] = [];
  const claim = (node: Container): void => {
    node.parentRenderGroup = holder;
    node.updateTick = -1;
    if (node.renderGroup) groups.push(node.renderGroup);
    else node.children.forEach(claim);
  };
  root.renderGroup = own!;
  setGroupTransform(root, transform);
  root._updateIsSimple();
  // Or Pixi would hand each node to its render pipe.
  holder.structureDidChange = true;
  for (const child of root.children) {
    claim(child);
    child._updateFlags = ALL_UPDATES;
    updateTransformAndChildren(child, holder.updateTick++, 0);
  }
  for (const group of groups) {
    group.renderGroupParent = holder;
    placeGroup(group, null);
  }
}
