// oxlint-disable-next-line import/no-unassigned-import
import './navigator';

const FRAME_MS = 1000 / 60;

globalThis.requestAnimationFrame ??= (callback) => Number(setTimeout(() => callback(performance.now()), FRAME_MS));
globalThis.cancelAnimationFrame ??= (request) => clearTimeout(request);
