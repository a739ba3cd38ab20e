// On Linux, tests and measurements get a display of their own, with a window manager. On the user's, they would fight them
// for the focus, and under Wayland xdotool would see no window.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** It lasts until its input closes, so it ends with this process however that ends. */
const SESSION = 'openbox >/dev/null 2>&1 & echo "$DISPLAY $XAUTHORITY"; exec cat';

/** Whatever this process starts from now on opens there. Gives the function that closes it. */
export async function openDisplay(): Promise<() => void> {
  if (process.platform !== 'linux') return () => undefined;
  // Two that start together must not try the same number first.
  const first = `--server-num=${100 + (process.pid % 10_000)}`;
  const server = spawn('xvfb-run', [first, '--auto-servernum', '-s', '-screen 0 2048x1280x24', 'sh', '-c', SESSION], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const failed = once(server, 'exit').then(() => Promise.reject(new Error('Xvfb could not open a display.')));
  const [line] = (await Promise.race([once(createInterface(server.stdout), 'line'), failed])) as string[];
  const [DISPLAY, XAUTHORITY] = line.split(/ (.*)/);
  delete process.env.WAYLAND_DISPLAY;
  // With no session bus, file dialogs open here and not in the desktop's portal.
  const underX = { XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11', DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
  Object.assign(process.env, { DISPLAY, XAUTHORITY, ...underX });
  return () => void server.stdin.end();
}
