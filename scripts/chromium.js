import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** Keeps the browser from calling home. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** WebGL2 and WebGPU on Chromium's software GPU, so that pixels are the same on every machine. */
export const SOFTWARE_GPU_FLAGS = [
  '--enable-unsafe-webgpu',
  '--enable-unsafe-swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
  '--use-webgpu-adapter=swiftshader',
];

/** The browser named by CHROME_PATH, else one on PATH, else Playwright's. Undefined when there is none. */
export function findChromium() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is "${CHROME_PATH}", where there is no file. Point it at Chrome, or unset it.`);
  }
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** Flags that choose a real GPU in place of the software one. */
export const realGpuFlags = process.env.CHROME_GPU_FLAGS?.split(' ');

const UNWANTED_FEATURES = [
  // Each new window would load two pages for its address bar, which takes longer than opening the page under test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's. Of that one, these would call home, or change how a page loads and closes.
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'PaintHolding',
];

/** For tests of whole pages, which open many windows. */
export const PAGE_FLAGS = [`--disable-features=${UNWANTED_FEATURES.join()}`];

/** Options for Playwright's `chromium.launch`. */
export const launchOptions = (moreFlags = []) => ({
  executablePath: findChromium(),
  args: [...(realGpuFlags ?? SOFTWARE_GPU_FLAGS), ...QUIET_FLAGS, ...moreFlags],
});
