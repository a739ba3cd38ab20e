import fs from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { app, shell, type BrowserWindow } from 'electron';
import { workerAnalyst } from './analysis/analyst.ts';
import { randomSeed } from './context.ts';
import type { Dispatch } from './ipc/dispatch.ts';
import { startServices, type Services } from './services.ts';
import { logError } from './storage/error-log.ts';
import { electronDesktop } from './window/electron-desktop.ts';
import { installMenu } from './window/menu.ts';
import { HOME_URL } from './window/pages.ts';
import { restoreShape, watchShape } from './window/shape.ts';

export interface Application {
  dispatch: Dispatch;
  openFiles(paths: string[]): void;
}

/** Joins the services to the window. */
export function startApplication(window: BrowserWindow, outFolder: string, root: string): Application {
  const desktop = electronDesktop(window);
  const spawn = (): Worker => new Worker(path.join(outFolder, 'main', 'worker.js'));
  const analyst = workerAnalyst(spawn, (error) => logError(root, error));
  const start = (): Services =>
    startServices({ root, desktop, analyst, reopen, now: () => Date.now(), newSeed: randomSeed });
  let services = start();

  function reopen(): void {
    services.stop();
    services = start();
    void window.loadURL(HOME_URL);
  }

  installMenu({
    command: (command) => desktop.tell('command', command),
    openDataFolder() {
      services.data.attempt(() => fs.mkdirSync(root, { recursive: true }));
      void shell.openPath(root);
    },
  });
  restoreShape(window, services.settings.value.window);
  watchShape(window, (shape) =>
    services.data.attempt(() => services.settings.write({ ...services.settings.value, window: shape })),
  );
  window.show();
  window.webContents.on('did-navigate', () => services.tickets.cancelAll());
  app.on('will-quit', () => services.stop());

  return {
    dispatch: (name, payload) => services.dispatch(name, payload),
    openFiles: (paths) => services.inbox.receiveFiles(paths),
  };
}
