import type { WebGLRenderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';

interface FilterPlanner {
  _calculateFilterBounds(): void;
}

/** Without `useBackBuffer` Pixi skips advanced blend modes everywhere, though only the canvas needs that buffer. */
export function allowBackdropReads({ filter, backBuffer, renderTarget }: WebGLRenderer, hooks: Hooks): void {
  if (!filter) return;
  hooks.around(filter as unknown as FilterPlanner, '_calculateFilterBounds', (proceed) => {
    const { useBackBuffer } = backBuffer;
    backBuffer.useBackBuffer ||= !renderTarget.renderTarget?.isRoot;
    try {
      proceed();
    } finally {
      backBuffer.useBackBuffer = useBackBuffer;
    }
  });
}
