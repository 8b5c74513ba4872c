import { showViewport } from 'oriel/scene2d';
import { find, messageOf } from '../shared/dom';
import { createEngine } from '../shared/page';
import { benchmark, CARDS } from './benchmark';
import { checkScene } from './checks';
import { describeDevice } from './device';
import { SCENES } from './scenes';

const engine = await createEngine({ clearColor: '#15171c', antialias: true });
const [verdict, report] = [find('#verdict'), find('#report')];
const [copy, again] = [find<HTMLButtonElement>('#copy'), find<HTMLButtonElement>('#again')];
const backdrop = SCENES['all of those, mixed'].create(engine);
const write = (...lines: string[]): void => report.append(...lines.map((line) => `${line}\n`));

async function run(): Promise<void> {
  copy.disabled = again.disabled = true;
  verdict.className = report.textContent = '';
  let failures = 0;
  write(...describeDevice(engine), '', 'Patches against whole drawings');
  for (const [name, { create, needsGpu }] of Object.entries(SCENES)) {
    if (needsGpu && engine.renderer.name === 'canvas') continue;
    verdict.textContent = `Checking ${name}…`;
    const { patches, problems } = await checkScene(engine, create);
    if (problems.length > 0) failures++;
    write(
      `${name}: ${problems.length > 0 ? 'FAILED' : 'ok'}, ${patches}`,
      ...problems.slice(0, 2).map((line) => `  ${line}`),
    );
  }

  verdict.textContent = 'Timing. Keep this tab in view…';
  write('', `Milliseconds a frame (in JavaScript), ${CARDS} cards`);
  await benchmark(engine, write).catch((error) => {
    failures++;
    write(`FAILED: ${messageOf(error)}`);
  });

  showViewport(engine, backdrop);
  verdict.textContent = failures > 0 ? `${failures} failed. Please paste the report into a bug.` : 'All checks passed.';
  verdict.className = failures > 0 ? 'problem' : '';
  copy.disabled = again.disabled = false;
}

copy.addEventListener('click', async () => {
  // Where a page may not write to the clipboard, the visitor can still copy the selection.
  getSelection()?.selectAllChildren(report);
  await navigator.clipboard?.writeText(report.textContent!).catch(() => {});
});
again.addEventListener('click', run);
engine.start();
await run();
