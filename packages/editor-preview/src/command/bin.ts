#!/usr/bin/env node
import { runCommand } from './runCommand';

// A reader such as `head` may leave early, which is no reason to stop drawing.
process.stdout.on('error', () => {});

process.exitCode = await runCommand(process.argv.slice(2), console);
