import path from 'node:path';
import { BrowserWindow } from 'electron';
import iconFile from './generated/icon.png?asset';
import { HOME_URL } from './pages.ts';

/** A screen that crashes again this soon after a reload goes home instead, so that it cannot crash for ever. */
const CRASH_LOOP_MS = 3000;

/** The window starts hidden, and is shown once its remembered size is known. */
export function createWindow(outFolder: string, logError: (error: unknown) => void): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Dicehall',
    icon: iconFile,
    show: false,
    minWidth: 900,
    minHeight: 600,
    webPreferences: {
      preload: path.join(outFolder, 'preload', 'index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  let place = HOME_URL;
  let crashedAt = 0;
  window.webContents.on('did-navigate-in-page', (_event, url) => (place = url));
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    logError(`The screen stopped: ${reason}`);
    const target = Date.now() - crashedAt < CRASH_LOOP_MS ? HOME_URL : place;
    crashedAt = Date.now();
    setImmediate(() => !window.isDestroyed() && void window.loadURL(target).catch(logError));
  });
  window.loadURL(HOME_URL).catch(logError);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
