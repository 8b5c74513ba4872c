import type { Engine } from 'oriel/core';
import { find, setText } from '../../shared/dom';
import { createTargetTable } from '../../shared/targetTable';

/** Shows which targets are drawn, and what the window's last drawing took. */
export function showCost(engine: Engine): void {
  find('#targets').append(createTargetTable(engine));
  engine.on('frame', () => {
    if (engine.window.lastDraw?.frame !== engine.frameNumber) return;
    const { targetsDrawn, drawCalls, pixelsRepainted } = engine.stats;
    const counts = `targets ${targetsDrawn} · draw calls ${drawCalls} · pixels ${pixelsRepainted.toLocaleString('en')}`;
    setText(find('#cost'), `Last drawing: ${counts}`);
  });
}
