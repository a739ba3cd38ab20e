/** Something the player must be told about their data. It stays until they dismiss it. */
export interface Alert {
  id: number;
  message: string;
}

export type ShellCommand =
  'home' | 'history' | 'settings' | 'about' | 'shortcuts' | 'back-up' | 'restore' | 'open-match';
/** The id of a game's card, a dot, and the name of one of that card's commands. */
export type GameCommand = `${string}.${string}`;
/** What the native menu, or a file that has arrived, asks of the screen. */
export type Command = ShellCommand | GameCommand;

export interface MenuCommand {
  id: GameCommand;
  label: string;
  accelerator?: string;
}

export interface AppCalls {
  'app.alerts'(input: null): Alert[];
  'app.dismiss'(input: { id: number }): Alert[];
  'app.gameMenu'(input: null): MenuCommand[];
  'app.copy'(input: { text: string }): null;
  'app.logError'(input: { text: string }): null;
}

export interface AppNotices {
  alerts: Alert[];
  command: Command;
}
