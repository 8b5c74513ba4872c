import { RenderTarget, type Engine, type Surface } from 'oriel/core';
import { element, setText } from './dom';

const HEADINGS = ['Target', 'Version', 'Last drawn for'];

/** Keeps a row for the window and for each render target, which lights up when it is drawn, and says why. */
export function createTargetTable(engine: Engine): HTMLTableElement {
  const table = element('table', { className: 'targets' });
  table
    .createTHead()
    .insertRow()
    .append(...HEADINGS.map((text) => element('th', {}, text)));
  const body = table.createTBody();
  const rows = new WeakMap<Surface, { row: HTMLTableRowElement; flash: Animation }>();

  function addRow(surface: Surface): void {
    const row = body.insertRow();
    rows.set(surface, { row, flash: row.animate([{ color: '#6ee7a0', offset: 0 }], 800) });
    if (surface instanceof RenderTarget) surface.once('destroy', () => row.remove());
  }

  engine.on('frame', () => {
    for (const surface of [engine.window, ...engine.renderTargets]) {
      if (!rows.has(surface)) addRow(surface);
      const { row, flash } = rows.get(surface)!;
      const { label, version, lastDraw } = surface;
      const reason = (lastDraw?.reason === 'changed' && lastDraw.causes[0]) || (lastDraw?.reason ?? '');
      if (lastDraw?.frame === engine.frameNumber) {
        flash.currentTime = 0;
        flash.play();
      }
      if (row.title !== reason) row.title = reason;
      [label, version, reason].forEach((text, at) => setText(row.cells[at] ?? row.insertCell(), text));
    }
  });
  return table;
}
