import path from 'node:path';
import { BrowserWindow } from 'electron';
import { recallAppearance, tableColour } from './appearance.ts';
import iconFile from './generated/icon.png?asset';
import { HOME_URL } from './pages.ts';

/** A screen that crashes again this soon after a reload goes home instead, so that it cannot crash for ever. */
const CRASH_LOOP_MS = 3000;

export function createWindow(outFolder: string, dataFolder: string, logError: (error: unknown) => void): BrowserWindow {
  const { width, height, maximized } = recallAppearance(dataFolder);
  const window = new BrowserWindow({
    title: 'Dicehall',
    icon: iconFile,
    width,
    height,
    backgroundColor: tableColour(),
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

  if (maximized) window.maximize();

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
