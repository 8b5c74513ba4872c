#!/usr/bin/env node
import { runCommand } from './runCommand';

// With a handler, a signal waits for the file that is being written.
for (const [signal, status] of Object.entries({ SIGINT: 130, SIGTERM: 143 })) {
  process.on(signal, () => process.exit(status));
}
// A reader such as `head` may leave early, which is no reason to stop drawing.
process.stdout.on('error', () => {});

process.exitCode = await runCommand(process.argv.slice(2), console);
