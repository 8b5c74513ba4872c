import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findProgram, untilReady } from './programs.js';

/** Starts WebKitGTK by way of its WebDriver server. */
export async function launchWebKit() {
  const port = await freePort();
  const child = spawn(findProgram('webkit'), [`--port=${port}`], { stdio: 'ignore' });
  process.once('exit', () => child.kill());

  async function request(method, path, parameters) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }
  await untilReady(child, () => request('GET', '/status'));
  const session = `/session/${(await request('POST', '/session', { capabilities: { alwaysMatch: { pageLoadStrategy: 'none' } } })).sessionId}`;
  return {
    navigate: (url) => request('POST', `${session}/url`, { url }),
    performActions: (actions) => request('POST', `${session}/actions`, { actions }),
    releaseActions: () => request('DELETE', `${session}/actions`),
    close: () => request('DELETE', session).finally(() => child.kill()),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
