import path from 'node:path';
import { BrowserWindow, type WebPreferences } from 'electron';
import { recallAppearance, tableColour } from './appearance.ts';
import iconFile from './generated/icon.png?asset';
import { HOME_URL } from './pages.ts';

/** A screen that crashes again this soon after a reload goes home instead, so that it cannot crash for ever. */
const CRASH_LOOP_MS = 3000;

function webPreferences(outFolder: string): WebPreferences {
  return {
    preload: path.join(outFolder, 'preload', 'index.cjs'),
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    spellcheck: false,
  };
}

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
    webPreferences: webPreferences(outFolder),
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

/** A window that only shows things. It has the bridge, which shared modules expect, but the gate hears none of its calls. */
export function createSideWindow(outFolder: string, page: string): BrowserWindow {
  const window = new BrowserWindow({
    icon: iconFile,
    width: 1100,
    height: 700,
    minWidth: 640,
    minHeight: 480,
    autoHideMenuBar: true,
    backgroundColor: tableColour(),
    webPreferences: webPreferences(outFolder),
  });
  window.webContents.on('render-process-gone', () => window.destroy());
  window.loadURL(HOME_URL + page).catch(() => window.destroy());
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
