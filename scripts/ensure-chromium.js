import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  const command = canUseApt
    ? 'apt-get update && apt-get install -y chromium fonts-dejavu-core'
    : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium on PATH or in CHROME_PATH. Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
