import module from 'node:module';
import path from 'node:path';
import { app, dialog, Menu, session } from 'electron';
import type { Application } from './application.ts';
import { namedFiles } from './command-line.ts';
import { openGate } from './ipc/gate.ts';
import { logError } from './storage/error-log.ts';
import { installMenu } from './window/menu.ts';
import { registerScheme, servePages } from './window/pages.ts';
import { confinePages, confineSession } from './window/security.ts';
import { bringForward, createWindow } from './window/window.ts';

const outFolder = path.join(app.getAppPath(), 'out');
const dataFolder = path.join(app.getPath('userData'), 'data');
const log = (error: unknown): void => logError(dataFolder, error);

function failToStart(error: unknown): void {
  log(error);
  dialog.showErrorBox('Dicehall could not start', String(error));
  app.exit(1);
}

/** Opens the window. The services are loaded when first needed, so that loading them does not hold up the page. */
async function start(): Promise<() => Promise<Application>> {
  await app.whenReady();
  confineSession(session.defaultSession);
  servePages(path.join(outFolder, 'renderer'));
  // Before the window, or the menu bar would resize the page as it starts.
  installMenu(dataFolder, (command) => void application().then(({ desktop }) => desktop.tell('command', command)));
  const window = createWindow(outFolder, dataFolder, log);
  window.on('closed', () => app.quit());
  app.on('second-instance', () => bringForward(window));
  let loading: Promise<Application> | undefined;
  function application(): Promise<Application> {
    if (!loading) {
      loading = import('./application.ts').then((loaded) =>
        loaded.startApplication({ window, outFolder, root: dataFolder, failToStart }),
      );
      loading.catch(failToStart);
    }
    return loading;
  }
  openGate(window.webContents, {
    dispatch: async (name, payload) => (await application()).dispatch(name, payload),
    openFiles: async (paths) => (await application()).openFiles(paths),
  });
  return application;
}

function run(files: string[]): void {
  process.on('uncaughtException', log).on('unhandledRejection', log);
  // The types are those of Node 20, which lacks this; Electron's Node has it.
  (module as unknown as { enableCompileCache(folder: string): void }).enableCompileCache(
    path.join(app.getPath('userData'), 'Compile Cache'),
  );
  // The installer's appId. Without it Windows shows no notification, and groups the window apart from its shortcut.
  if (process.platform === 'win32') app.setAppUserModelId('app.dicehall.desktop');
  // Spares Electron building its default menu.
  Menu.setApplicationMenu(null);
  // With no network to reach, Chromium need not start a process for it.
  const features = [app.commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2'];
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join(','));
  registerScheme();
  confinePages();
  const started = start();
  started.catch(failToStart);

  function open(paths: string[]): void {
    if (paths.length > 0) void started.then((application) => application()).then(({ openFiles }) => openFiles(paths));
  }
  app.on('second-instance', (_event, _argv, _folder, handed) =>
    open((handed as { files?: string[] } | null)?.files ?? []),
  );
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open([file]);
  });
  open(files);
}

// The lock comes before any store is opened: two instances would lose each other's writes.
const files = namedFiles(process.argv, process.cwd(), app.isPackaged);
if (app.requestSingleInstanceLock({ files })) run(files);
else app.exit(0);
