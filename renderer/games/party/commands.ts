import { SHEET_COMMANDS } from './sheets/commands.ts';

export const COMMANDS = { ...SHEET_COMMANDS };
