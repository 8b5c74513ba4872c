import { VERSION } from 'pixi.js';

/** The package's peer range says the same. */
export const PIXI_RANGE = '^8.21.0';
/** Any other version has to pass a self-test. */
export const TESTED_VERSIONS = ['8.21.0', '8.22.0', '8.23.0'];

export const isTestedPixi = (): boolean => TESTED_VERSIONS.includes(VERSION);

/** Null if Pixi is 8.`minor` or later. Otherwise the rest of a sentence about the things that need it. */
export function needsPixi(minor: number): string | null {
  const [installedMajor, installedMinor] = VERSION.split('.').map(Number);
  if ((installedMajor - 8 || installedMinor - minor) >= 0) return null;
  return `need pixi.js 8.${minor}, and this is ${VERSION}. Install pixi.js@"^8.${minor}.0".`;
}

export function checkPixi(): void {
  const problem = needsPixi(21);
  if (problem) throw new Error(`Oriel's engines ${problem}`);
}
