// Runs the command from source, and sends it a signal at one moment of its work. SIGNAL and MOMENT say which.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { createCanvas } from '@napi-rs/canvas';
import { runnerImport } from 'vite';
import { aliases } from '../../scripts/aliases.js';

const { SIGNAL, MOMENT } = process.env;
if (MOMENT === 'drawing') {
  Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')).fill = () => {
    process.kill(process.pid, SIGNAL);
    // As a huge scene does, it keeps the event loop from turning.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  };
} else {
  const { renameSync } = fs;
  fs.renameSync = (...paths) => {
    process.kill(process.pid, SIGNAL);
    renameSync(...paths);
  };
  syncBuiltinESMExports();
}
await runnerImport('./packages/editor-preview/src/command/bin.ts', { resolve: { alias: aliases } });
