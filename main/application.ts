import path from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { workerAnalyst } from './analysis/analyst.ts';
import { seedsFrom } from './context.ts';
import type { Desktop } from './desktop.ts';
import type { Dispatch } from './ipc/dispatch.ts';
import { startServices, type Services } from './services.ts';
import { logError } from './storage/error-log.ts';
import { watchShape } from './window/appearance.ts';
import { electronDesktop } from './window/electron-desktop.ts';
import { HOME_URL } from './window/pages.ts';

export interface Application {
  desktop: Desktop;
  dispatch: Dispatch;
  openFiles(paths: string[]): void;
}

/** Joins the services to the window. */
export function startApplication(window: BrowserWindow, outFolder: string, root: string): Application {
  const desktop = electronDesktop(window);
  const analyst = workerAnalyst(path.join(outFolder, 'main', 'worker.js'), (error) => logError(root, error));
  const newSeed = seedsFrom(app.commandLine.getSwitchValue('seed'));
  const start = (): Services => startServices({ root, desktop, analyst, reopen, now: () => Date.now(), newSeed });
  let services = start();

  function reopen(): void {
    services.stop();
    services = start();
    void window.loadURL(HOME_URL);
  }

  watchShape(window, (shape) =>
    services.data.attempt(() => services.settings.write({ ...services.settings.value, window: shape })),
  );
  window.webContents.on('did-navigate', () => services.tickets.cancelAll());
  app.on('will-quit', () => services.stop());
  // electron-store's writer takes these over as it loads, and would end the process without `will-quit`.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.removeAllListeners(signal).on(signal, () => app.quit());

  return {
    desktop,
    dispatch: (name, payload) => services.dispatch(name, payload),
    openFiles: (paths) => void services.intake.openPaths(paths).catch((error: unknown) => logError(root, error)),
  };
}
