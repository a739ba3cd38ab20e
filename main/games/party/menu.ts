import type { MenuCommand } from '../../../preload/calls/app.ts';

export const PARTY_MENU: MenuCommand[] = [
  { id: 'party.open-sheets', label: 'Open sheets…', accelerator: 'CmdOrCtrl+O' },
  { id: 'party.save-sheet', label: 'Save sheet…', accelerator: 'CmdOrCtrl+S' },
  { id: 'party.save-party', label: 'Save party…', accelerator: 'CmdOrCtrl+Shift+S' },
];
