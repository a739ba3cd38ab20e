import { screen, type BrowserWindow } from 'electron';
import type { WindowShape } from '../settings/settings.ts';

const SETTLE_MS = 400;

export function restoreShape(window: BrowserWindow, { width, height, maximized }: WindowShape): void {
  const room = screen.getPrimaryDisplay().workAreaSize;
  window.setSize(Math.min(width, room.width), Math.min(height, room.height));
  window.center();
  if (maximized) window.maximize();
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
