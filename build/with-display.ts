// Runs a command on a display: the present one, or on a Linux machine without one, Xvfb with a window manager.
import { spawnSync } from 'node:child_process';

const [command, ...args] = process.argv.slice(2);
const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY;
const underOpenbox = 'openbox >/dev/null 2>&1 & exec "$@"';

const { status, error } = needsDisplay
  ? spawnSync('xvfb-run', ['-a', '-s', '-screen 0 2048x1280x24', 'sh', '-c', underOpenbox, 'sh', command, ...args], {
      stdio: 'inherit',
    })
  : spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' });

if (error) console.error(`Could not run ${needsDisplay ? 'xvfb-run' : command}: ${error.message}`);
process.exit(status ?? 1);
