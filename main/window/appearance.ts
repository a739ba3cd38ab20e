// The window's size and theme, which are needed before the services have started.
import fs from 'node:fs';
import path from 'node:path';
import { nativeTheme, screen, type BrowserWindow } from 'electron';
import { DEFAULT_SHAPE, type WindowShape } from '../settings/window-shape.ts';

const SETTLE_MS = 400;

/** The `--table` token, so that the window shows no other colour before its page is painted. */
export const tableColour = (): string => (nativeTheme.shouldUseDarkColors ? '#171412' : '#efe6d4');

/** Applies the saved theme and gives the saved shape. It only peeks: checking and recovery come with the services. */
export function recallAppearance(dataFolder: string): WindowShape {
  let shape = DEFAULT_SHAPE;
  try {
    const text = fs.readFileSync(path.join(dataFolder, 'saves', 'settings.json'), 'utf8');
    const { theme, window } = (JSON.parse(text) as { data: { theme: unknown; window: WindowShape } }).data;
    if (theme === 'light' || theme === 'dark') nativeTheme.themeSource = theme;
    if ([window.width, window.height].every((side) => Number.isInteger(side) && side > 0)) shape = window;
  } catch {
    // The defaults will do.
  }
  const room = screen.getPrimaryDisplay().workAreaSize;
  return {
    width: Math.min(shape.width, room.width),
    height: Math.min(shape.height, room.height),
    maximized: shape.maximized === true,
  };
}

export function watchShape(window: BrowserWindow, changed: (shape: WindowShape) => void): void {
  let timer: NodeJS.Timeout | undefined;
  const report = (): void => {
    clearTimeout(timer);
    const { width, height } = window.getNormalBounds();
    changed({ width, height, maximized: window.isMaximized() });
  };
  window.on('resize', () => {
    clearTimeout(timer);
    timer = setTimeout(report, SETTLE_MS);
  });
  window.on('close', report);
}
