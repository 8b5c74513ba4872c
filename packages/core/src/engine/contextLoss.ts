import type { Engine } from './Engine';
import { guard } from './guard';

export function loseContext(engine: Engine): void {
  engine.contextLosses++;
  const kept = engine.renderTargets.filter(({ keepsPicture, storage }) => keepsPicture && !storage.isBlank);
  blankSurfaces(engine);
  for (const target of kept) guard(engine, 'A picturelost listener', () => target.emit('picturelost'));
  guard(engine, 'A contextlost listener', () => engine.emit('contextlost'));
}

export function restoreContext(engine: Engine): void {
  blankSurfaces(engine);
  guard(engine, 'A contextrestored listener', () => engine.emit('contextrestored'));
}

function blankSurfaces({ renderTargets, window }: Engine): void {
  for (const surface of [...renderTargets, window]) {
    surface.storage.markBlank();
    surface.forcedBy = 'context-restored';
  }
}
