import { RenderTarget, type Engine, type Surface } from 'oriel/core';
import { find, setText } from '../dom';

/** Keeps a row for the window and for each render target, which lights up when it is drawn, and says why. */
export function showTargetTable(engine: Engine): void {
  const body = find<HTMLTableSectionElement>('#targets tbody');
  const cost = find('#cost');
  const rows = new Map<Surface, HTMLTableRowElement>();

  engine.on('frame', () => {
    for (const [surface, row] of rows) {
      if (!surface.destroyed) continue;
      row.remove();
      rows.delete(surface);
    }
    for (const surface of [engine.window, ...engine.renderTargets]) {
      const { label, version, lastDraw } = surface;
      const row = rows.get(surface) ?? body.insertRow();
      const mode = surface instanceof RenderTarget ? surface.updateMode : '';
      const reason = (lastDraw?.reason === 'changed' && lastDraw.causes[0]) || (lastDraw?.reason ?? '');
      rows.set(surface, row);
      row.classList.toggle('drawn', lastDraw?.frame === engine.frameNumber);
      if (row.title !== reason) row.title = reason;
      [label, mode, String(version), reason].forEach((text, at) => setText(row.cells[at] ?? row.insertCell(), text));
    }

    if (engine.window.lastDraw?.frame !== engine.frameNumber) return;
    const { targetsDrawn, drawCalls, pixelsRepainted } = engine.stats;
    const counts = `targets ${targetsDrawn} · draw calls ${drawCalls} · pixels ${pixelsRepainted.toLocaleString('en')}`;
    setText(cost, `Last drawing on ${engine.renderer.name === 'webgl' ? 'WebGL2' : 'WebGPU'}: ${counts}`);
  });
}
