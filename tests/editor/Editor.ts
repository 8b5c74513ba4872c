import { readFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import type { BrowserContext, Page } from 'playwright';
import { frames, poll, untilDrawn } from './site';

export const sceneOf = (...children: object[]) => JSON.stringify({ version: 1, root: { type: 'group', children } });

/** A PNG file of 4×4 pixels. */
export const imageOf = (hex: string) =>
  encode({ width: 4, height: 4, data: Buffer.from(`${hex.slice(1)}ff`.repeat(16), 'hex') });

/** The editor's page, as its user sees it. */
export class Editor {
  constructor(readonly page: Page) {}

  static async start(browser: BrowserContext, search = '') {
    const page = await browser.newPage();
    await page.goto(`./${search}`);
    await untilDrawn(page);
    return new Editor(page);
  }

  text = (selector: string) => this.page.locator(selector).textContent();
  message = () => this.text('#message');
  field = (name: string) => this.page.locator(`#inspector [name="${name}"]`);
  values = (...names: string[]) => Promise.all(names.map((name) => this.field(name).inputValue()));
  tile = (name: string) => this.page.locator(`#files .tile[value="${name}"]`);
  row = (name: string) => this.page.getByRole('treeitem', { name, exact: true }).first();
  selection = () => this.page.locator('#outline [aria-selected=true] span').allTextContents();
  answer = (choice: string) => this.page.locator('dialog').getByRole('button', { name: choice }).click();
  files = () => this.page.locator('#files .tile').evaluateAll((all) => all.map((tile) => tile.getAttribute('value')));

  /** Picks files on disk. */
  pick(files: Record<string, string | Uint8Array>) {
    const mimeType = 'application/octet-stream';
    const picked = Object.entries(files).map(([name, content]) => ({ name, mimeType, buffer: Buffer.from(content) }));
    return this.page.setInputFiles('#picker', picked);
  }

  async untilShown(name: string) {
    await this.page.waitForURL(({ searchParams }) => searchParams.get('scene') === name);
    await frames(this.page);
  }

  async show(name: string) {
    await this.tile(name).click();
    await this.untilShown(name);
  }

  async enter(name: string, text: string) {
    await this.field(name).fill(text);
    await this.field(name).press('Enter');
  }

  async save() {
    await this.page.click('#save');
    await poll(this.message).toContain('Saved');
  }

  async reload() {
    await this.page.reload();
    await untilDrawn(this.page);
  }

  async download(button = '#download') {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.page.click(button)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The colours of a scene that is a row of 4×4 squares, from its export. */
  async colors() {
    const { width, data } = decode((await this.download('#export')).bytes);
    const start = (square: number) => (4 * width + square * 8 + 4) * 4;
    return Array.from(
      { length: width / 8 },
      (_, square) => `#${Buffer.from(data.subarray(start(square), start(square) + 3)).toString('hex')}`,
    );
  }

  /** A digest of each file's thumbnail. Null for one that has none. */
  thumbnails = (): Promise<Record<string, string | null>> =>
    this.page.locator('#files .tile').evaluateAll(async (tiles: HTMLButtonElement[]) => {
      const entries = tiles.map(async (tile) => {
        const { src } = tile.querySelector('img')!;
        const bytes = src && (await (await fetch(src).catch(() => null))?.arrayBuffer());
        return [tile.value, bytes ? new Uint32Array(await crypto.subtle.digest('SHA-1', bytes)).join() : null];
      });
      return Object.fromEntries(await Promise.all(entries));
    });

  untilDockIsFull = () => poll(() => this.page.locator('#files img:not([src])').count()).toBe(0);
}
