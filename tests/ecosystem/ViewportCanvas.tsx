import type { Engine } from 'oriel/core';
import { showViewport, type Viewport } from 'oriel/scene2d';
import { useLayoutEffect, useRef } from 'react';

export function ViewportCanvas({ engine, viewport }: { engine: Engine; viewport: Viewport }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => showViewport(engine, viewport, { canvas: ref.current! }).destroy, [engine, viewport]);
  return <canvas ref={ref} style={{ display: 'block', width: '100%', height: '100%' }} />;
}
