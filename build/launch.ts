import { spawnSync } from 'node:child_process';
import { electronPath, sandboxFlags } from './electron.ts';

if (sandboxFlags.length > 0) console.error("Running as root, where Chromium's sandbox cannot be used.");
const { status } = spawnSync(electronPath, ['.', ...sandboxFlags, ...process.argv.slice(2)], { stdio: 'inherit' });
process.exit(status ?? 1);
