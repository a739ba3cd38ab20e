import fs from 'node:fs';
import { Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '../../preload/calls/app.ts';
import { GAME_MENU } from '../games/menus.ts';

function reveal(folder: string): void {
  fs.mkdirSync(folder, { recursive: true });
  void shell.openPath(folder);
}

export function installMenu(dataFolder: string, command: (command: Command) => void): void {
  const isMac = process.platform === 'darwin';
  const separator: Item = { type: 'separator' };
  const item = (id: Command, label: string, accelerator?: string): Item => ({
    id,
    label,
    accelerator,
    click: () => command(id),
  });

  const template: Item[] = [
    {
      label: '&File',
      submenu: [
        ...GAME_MENU.map(({ id, label, accelerator }) => item(id, label, accelerator)),
        separator,
        item('open-match', 'Open a match…'),
        separator,
        item('back-up', 'Back up everything…'),
        item('restore', 'Restore…'),
        separator,
        item('settings', 'Settings…', 'CmdOrCtrl+,'),
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        item('home', 'Home', 'CmdOrCtrl+Shift+H'),
        item('history', 'History', 'CmdOrCtrl+Shift+Y'),
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    {
      label: '&Help',
      role: 'help',
      submenu: [
        item('shortcuts', 'Keyboard shortcuts'),
        { id: 'data-folder', label: 'Open data folder', click: () => reveal(dataFolder) },
        separator,
        item('about', 'About Dicehall'),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...template] : template));
}
