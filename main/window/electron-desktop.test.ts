import os from 'node:os';
import { expect, it, vi } from 'vitest';
import { electronDesktop } from './electron-desktop.ts';

const { showOpenDialog, shown, bringForward } = vi.hoisted(() => ({
  showOpenDialog: vi.fn(async () => ({ filePaths: [] })),
  shown: [] as { emit(name: string): void; close: () => void }[],
  bringForward: vi.fn(),
}));

vi.mock('./window.ts', () => ({ bringForward }));
vi.mock('electron', async () => {
  const { EventEmitter } = await import('node:events');
  class Notification extends EventEmitter {
    static isSupported = () => true;
    close = vi.fn();
    show = () => shown.push(this);
  }
  const getPath = () => {
    throw new Error("Failed to get 'documents' path");
  };
  return { app: { getPath }, dialog: { showOpenDialog }, Notification };
});

it('starts, and opens dialogs at home, when the Documents folder is gone', async () => {
  await electronDesktop({} as never).chooseFolder('Save party');
  expect(showOpenDialog).toHaveBeenCalledWith({}, expect.objectContaining({ defaultPath: os.homedir() }));
});

it('holds on to a notification, so that it can be clicked or replaced', () => {
  const desktop = electronDesktop({} as never);
  desktop.notify('Pip is hungry', '');
  desktop.notify('Pip is hungry', '');
  shown[1].emit('click');
  expect(shown[0].close).toHaveBeenCalled();
  expect(bringForward).toHaveBeenCalledOnce();
});
