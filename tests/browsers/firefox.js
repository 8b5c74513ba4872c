import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, untilReady } from './programs.js';

const PREFERENCES = {
  'marionette.port': 0,
  // Firefox refuses a software GPU otherwise.
  'webgl.force-enabled': true,
  'dom.webgpu.enabled': true,
  'gfx.webgpu.ignore-blocklist': true,
  // Keeps it from calling home. The test server's address needs no look-up.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** Starts Firefox, and drives it by Marionette: WebDriver's commands over a socket, which needs no other program. */
export async function launchFirefox() {
  const profile = mkdtempSync(join(tmpdir(), 'oriel-firefox-'));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const child = spawn(findProgram('firefox'), ['--marionette', '--no-remote', '--profile', profile], {
    stdio: 'ignore',
  });
  const exited = once(child, 'exit').then(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  process.once('exit', () => child.kill());

  const send = await untilReady(child, async () => {
    const socket = connect(Number(readFileSync(join(profile, 'MarionetteActivePort'), 'utf8')), '127.0.0.1');
    await once(socket, 'connect');
    return marionette(socket);
  });
  await send('NewSession', {});
  await send('SetWindowRect', { x: 0, y: 0, width: 1200, height: 900 });
  return {
    navigate: (url) => send('Navigate', { url }),
    performActions: (actions) => send('PerformActions', { actions }),
    releaseActions: () => send('ReleaseActions', {}),
    close: () => (child.kill(), exited),
  };
}

/** Each message is its length in bytes, a colon, and JSON. */
function marionette(socket) {
  const waiting = new Map();
  let received = Buffer.alloc(0);
  let count = 0;
  socket.on('error', () => {});
  socket.on('close', () => waiting.forEach((settle) => settle({ message: 'it has quit' })));
  socket.on('data', (chunk) => {
    received = Buffer.concat([received, chunk]);
    for (let colon; (colon = received.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(received.toString('utf8', 0, colon));
      if (received.length < end) return;
      const { 1: id, 2: error, 3: result } = JSON.parse(received.toString('utf8', colon + 1, end));
      received = received.subarray(end);
      waiting.get(id)?.(error, result);
      waiting.delete(id);
    }
  });
  return (command, parameters) =>
    new Promise((resolve, reject) => {
      waiting.set(++count, (error, result) =>
        error ? reject(new Error(`Firefox: ${error.message}`)) : resolve(result),
      );
      const text = JSON.stringify([0, count, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
    });
}
