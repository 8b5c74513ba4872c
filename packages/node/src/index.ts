/**
 * Sets Pixi up for Node, on Canvas 2D. Import it before `pixi.js`.
 * @module oriel/node
 */

// First, since Pixi reads `navigator` as it is imported.
// oxlint-disable-next-line import/no-unassigned-import
import './globals';
import { adaptPixi } from './adaptPixi';

export { readFromDisk, readFromFolders } from './readFromDisk';

adaptPixi();
