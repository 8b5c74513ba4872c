import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { aliases } from '../scripts/aliases.js';

const root = import.meta.dirname;
const pages = ['.', ...readdirSync(root)].map((folder) => join(root, folder, 'index.html')).filter(existsSync);

export default defineConfig({
  base: './',
  resolve: { alias: aliases },
  build: { target: 'es2022', rolldownOptions: { input: pages } },
});
