import type { Engine } from './Engine';

export function loseContext(engine: Engine): void {
  engine.contextLosses++;
  const kept = engine.renderTargets.filter(({ painter }) => painter.hasKeptPicture);
  blankSurfaces(engine);
  for (const target of kept) target.emit('picturelost');
  engine.emit('contextlost');
}

export function restoreContext(engine: Engine): void {
  blankSurfaces(engine);
  engine.emit('contextrestored');
}

function blankSurfaces({ renderTargets, window, caches }: Engine): void {
  caches.clear();
  for (const surface of [...renderTargets, window]) {
    surface.storage.markBlank();
    surface.painter.dropOriginal();
    surface.force('context-restored', true);
  }
}
