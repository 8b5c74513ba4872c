import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright';
import { launchOptions, realGpuFlags } from '../../scripts/chromium.js';
import { HEIGHT, WIDTH } from '../workloads/definitions.js';
import { bundle } from './bundle.js';
import { attachProfiler } from './profiler.js';
import { waitUntilIdle } from './waitUntilIdle.js';

const PAGE_TIME_LIMIT = 180_000;
const HTML = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<body style="margin: 0; overflow: hidden"><div id="host"></div><script type="module" src="script.js"></script>`;

// Cross-origin isolation gives performance.now() a step of 5 microseconds.
const ISOLATION = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

const isFault = (message) => message.type() === 'error' || /INVALID_|CONTEXT_LOST/.test(message.text());

/** The server and the browsers of a run. It lends a fresh page for each measurement. */
export class Lab {
  #scripts = new Map();
  #browsers = new Map();
  #server = createServer((request, response) => this.#serve(request, response));

  static async open() {
    const lab = new Lab();
    await once(lab.#server.listen(0, '127.0.0.1'), 'listening');
    return lab;
  }

  /** On a software GPU, Canvas 2D is much faster on the CPU, so the peers that use it get a browser set that way. */
  async browser({ usesCanvas2d = false } = {}) {
    if (!this.#browsers.has(usesCanvas2d)) {
      const options = launchOptions();
      if (usesCanvas2d && !realGpuFlags) options.args.push('--disable-accelerated-2d-canvas');
      this.#browsers.set(usesCanvas2d, await chromium.launch(options));
    }
    return this.#browsers.get(usesCanvas2d);
  }

  /** Runs `use` on a new page that holds `module` under `harness`. An error in the page is an error here. */
  async withPage({ harness, module, usesCanvas2d, onProfile, timeLimit = PAGE_TIME_LIMIT }, use) {
    if (!this.#scripts.has(module)) this.#scripts.set(module, bundle(harness, module));
    const script = await this.#scripts.get(module);
    const browser = await this.browser({ usesCanvas2d });
    const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
    let timer;
    const fault = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`No result in ${timeLimit / 1000} s`)), timeLimit);
      page.on('pageerror', reject);
      page.on('console', (message) => isFault(message) && reject(new Error(`Console: ${message.text()}`)));
    });
    const measure = async () => {
      const session = await page.context().newCDPSession(page);
      if (onProfile) await attachProfiler(page, session, script, onProfile);
      await page.goto(`http://127.0.0.1:${this.#server.address().port}/${module}/`);
      await waitUntilIdle(browser);
      const step = (...call) => page.evaluate(([name, value]) => globalThis.steps[name](value), call);
      return use({ page, session, step, rest: () => waitUntilIdle(browser) });
    };
    try {
      return await Promise.race([fault, measure()]);
    } finally {
      clearTimeout(timer);
      await page.close();
    }
  }

  async close() {
    for (const browser of this.#browsers.values()) await browser.close();
    this.#server.close();
  }

  async #serve(request, response) {
    const [, module, file] = request.url.match(/^\/(.+)\/(script\.js)?$/) ?? [];
    const script = this.#scripts.get(module && decodeURI(module));
    if (!script) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': file ? 'text/javascript' : 'text/html', ...ISOLATION });
    response.end(file ? await script : HTML);
  }
}
