// What every page shares. A new page is a folder with an index.html that has a <title>, links ../shared/page.css, and
// holds a <header>, a <main> and perhaps an <aside>. Its script calls createEngine(). The others then link to it.
import { Engine, type EngineOptions } from 'oriel/core';
import { element, find, messageOf } from './dom';

const BACKENDS: Record<string, string> = { webgl: 'WebGL2', webgpu: 'WebGPU' };

const PAGES = Object.entries(
  import.meta.glob<string>(['../index.html', '../*/index.html'], { query: '?raw', import: 'default', eager: true }),
)
  .map(([path, html]) => ({
    folder: path.slice('../'.length, -'index.html'.length),
    title: new DOMParser().parseFromString(html, 'text/html').title,
  }))
  .sort((a, b) => a.folder.localeCompare(b.folder));

/** The backend that the address asks for. */
export const preference = new URLSearchParams(location.search).get('backend') === 'webgpu' ? 'webgpu' : 'webgl';

/** Makes an engine that fills `<main>`, or the element `resizeTo`, and completes the header. */
export async function createEngine(options: EngineOptions & { resizeTo?: HTMLElement } = {}): Promise<Engine> {
  const { resizeTo = find('main') } = options;
  const showRunning = showHeader();
  try {
    const engine = await Engine.create({ preference, ...options, resizeTo });
    resizeTo.append(engine.canvas);
    showRunning(engine);
    // For the browser's console.
    Object.assign(globalThis, { engine });
    return engine;
  } catch (error) {
    resizeTo.append(element('p', { className: 'problem', role: 'alert' }, messageOf(error)));
    throw error;
  }
}

/** Adds the links to the other pages, and the backend switch. Call the result once an engine runs. */
export function showHeader(): (engine: Engine) => void {
  const root = PAGES.find(({ title }) => title === document.title)?.folder === '' ? './' : '../';
  const search = preference === 'webgpu' ? '?backend=webgpu' : '';
  const links = PAGES.map(({ folder, title }) => {
    const ariaCurrent = title === document.title ? 'page' : null;
    return element('a', { href: root + folder + search, ariaCurrent }, title.split(' · ')[0]);
  });
  if (import.meta.env.MODE === 'site') links.push(element('a', { href: `${root}reference/` }, 'Manual'));
  const nav = element('nav', { ariaLabel: 'Examples' }, ...links);

  const options = Object.entries(BACKENDS).map(([value, name]) => new Option(name, value));
  const select = element('select', { id: 'backend', ariaLabel: 'Backend', autocomplete: 'off' }, ...options);
  let running: string = preference;
  select.value = running;
  select.addEventListener('change', () => {
    const address = new URL(location.href);
    address.searchParams.set('backend', select.value);
    // The user may choose to stay, or come back.
    select.value = running;
    location.assign(address);
  });
  find('h1').after(nav, select);

  return ({ renderer }) => {
    running = renderer.name;
    if (!(running in BACKENDS)) select.append(new Option('Canvas 2D', running));
    select.value = running;
    if (running === preference) return;
    const wanted = options.find(({ value }) => value === preference)!;
    wanted.disabled = true;
    select.before(element('span', { className: 'problem', role: 'status' }, `No ${wanted.text} in this browser`));
  };
}
