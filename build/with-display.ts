// Runs a command on a display. On Linux that is always one of its own, with a window manager: on the user's, the tests would
// fight them for the focus, and under Wayland xdotool would see no window.
import { spawnSync } from 'node:child_process';

const [command, ...args] = process.argv.slice(2);
const isLinux = process.platform === 'linux';
const underOpenbox = 'openbox >/dev/null 2>&1 & exec "$@"';

const { WAYLAND_DISPLAY: _wayland, ...inherited } = process.env;
// With no session bus, file dialogs open here and not in the desktop's portal.
const env = { ...inherited, XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11', DBUS_SESSION_BUS_ADDRESS: 'disabled:' };

const { status, error } = isLinux
  ? spawnSync('xvfb-run', ['-a', '-s', '-screen 0 2048x1280x24', 'sh', '-c', underOpenbox, 'sh', command, ...args], {
      stdio: 'inherit',
      env,
    })
  : spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' });

if (error) console.error(`Could not run ${isLinux ? 'xvfb-run' : command}: ${error.message}`);
process.exit(status ?? 1);
