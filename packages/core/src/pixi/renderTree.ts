import type { Container } from 'pixi.js';

/** Calls `render`, which renders a tree. Pixi changes its root for that long, and not back after a throw. */
export function renderTree(root: Container, render: () => void): void {
  root.enableRenderGroup();
  const { parent, renderGroup } = root;
  const { renderGroupParent } = renderGroup;
  const localTransform = root.localTransform.clone();
  try {
    render();
  } finally {
    root.parent = parent;
    renderGroup.renderGroupParent = renderGroupParent;
    root.localTransform.copyFrom(localTransform);
  }
}
