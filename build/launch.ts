import { spawnSync } from 'node:child_process';
import { electronPath, sandboxFlags } from './electron.ts';

const { status } = spawnSync(electronPath, ['.', ...sandboxFlags, ...process.argv.slice(2)], { stdio: 'inherit' });
process.exit(status ?? 1);
