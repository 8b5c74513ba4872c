import type { Container, RenderGroup } from 'pixi.js';

/** Runs a render that repeats an earlier one, and so must not let `onRender` callbacks move the tree on. */
export function withoutOnRender(root: Container, render: () => void): void {
  const silenced = new Map<RenderGroup, Container[]>();
  const silence = (group: RenderGroup): void => {
    const callers = group['_onRenderContainers'];
    if (callers.length > 0) silenced.set(group, callers.splice(0));
    group.renderGroupChildren.forEach(silence);
  };
  root.enableRenderGroup();
  silence(root.renderGroup);
  try {
    render();
  } finally {
    for (const [group, callers] of silenced) for (const node of callers) group['_onRenderContainers'].push(node);
  }
}
