import os from 'node:os';
import path from 'node:path';
import { app, BrowserWindow, clipboard, dialog, nativeTheme, Notification, type WebContents } from 'electron';
import { Refusal } from '../../engine/core/result.ts';
import type { Wire } from '../../preload/contract.ts';
import type { Desktop } from '../desktop.ts';
import { paperSize } from '../print/paper.ts';
import { tableColour } from './appearance.ts';
import { bringForward, createSideWindow } from './window.ts';

const NOTICE: Wire = 'dicehall:notice';
const ALL_FILES = { name: 'All files', extensions: ['*'] };

/**
 * Electron 41.1.0 chains every print to the one before, so a single rejection fails all that follow (electron/electron#51221).
 * Here a failure passes through that chain as a value.
 */
function keepFailuresOutOfQueue(contents: WebContents & { _printToPDF?(settings: unknown): Promise<unknown> }): void {
  const print = contents._printToPDF?.bind(contents);
  if (print) contents._printToPDF = (settings) => print(settings).catch((error: unknown) => error);
}

async function printPdf(html: string): Promise<Uint8Array> {
  const press = new BrowserWindow({
    show: false,
    webPreferences: { javascript: false, sandbox: true, spellcheck: false },
  });
  try {
    await press.loadURL(`data:text/html;charset=utf-8;base64,${Buffer.from(html).toString('base64')}`);
    keepFailuresOutOfQueue(press.webContents);
    const printed: unknown = await press.webContents.printToPDF({
      printBackground: true,
      pageSize: paperSize(app.getLocaleCountryCode(), process.env),
      generateTaggedPDF: true,
    });
    if (printed instanceof Uint8Array) return printed;
    throw new Refusal('print', 'The PDF could not be made. Try again.');
  } finally {
    press.destroy();
  }
}

/** Windows throws when the folder has been removed, or is on a drive that is away. */
function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return os.homedir();
  }
}

export function electronDesktop(window: BrowserWindow): Desktop {
  // Each dialog starts where the last one ended.
  let folder = documentsFolder();
  // One that nothing refers to is collected, and its click is lost. The latest of each title is kept.
  const notifications = new Map<string, Notification>();
  let sideWindow: BrowserWindow | undefined;
  return {
    tell(name, notice) {
      if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(NOTICE, name, notice);
    },
    async chooseFiles({ title, kind, many }) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        defaultPath: folder,
        filters: [kind, ALL_FILES],
        properties: many ? ['openFile', 'multiSelections'] : ['openFile'],
      });
      if (filePaths.length > 0) folder = path.dirname(filePaths[0]);
      return filePaths;
    },
    async chooseSavePath({ title, kind, fileName }) {
      const { filePath } = await dialog.showSaveDialog(window, {
        title,
        defaultPath: path.join(folder, fileName),
        filters: [kind, ALL_FILES],
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (filePath) folder = path.dirname(filePath);
      return filePath || null;
    },
    async chooseFolder(title) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title,
        defaultPath: folder,
        buttonLabel: 'Save here',
        properties: ['openDirectory', 'createDirectory'],
      });
      folder = filePaths[0] ?? folder;
      return filePaths[0] ?? null;
    },
    async ask({ message, detail, answers }) {
      const cancelId = answers.length - 1;
      const options = { title: 'Dicehall', message, detail, buttons: answers, cancelId, defaultId: cancelId };
      return (await dialog.showMessageBox(window, { type: 'question', ...options })).response;
    },
    copy: (text) => clipboard.writeText(text),
    applyTheme(theme) {
      if (nativeTheme.themeSource === theme) return;
      nativeTheme.themeSource = theme;
      window.setBackgroundColor(tableColour());
    },
    showPage(page) {
      if (sideWindow && !sideWindow.isDestroyed()) bringForward(sideWindow);
      else sideWindow = createSideWindow(path.join(app.getAppPath(), 'out'), page);
    },
    notify(title, body) {
      if (!Notification.isSupported()) return;
      notifications.get(title)?.close();
      const notification = new Notification({ title, body }).on('click', () => bringForward(window));
      notifications.set(title, notification);
      notification.show();
    },
    printPdf,
  };
}
