/** Something the player must be told about their data. It stays until they dismiss it. */
export interface Alert {
  id: number;
  message: string;
}

/** What the native menu asks of the screen. */
export type Command =
  | 'home'
  | 'history'
  | 'settings'
  | 'about'
  | 'shortcuts'
  | 'back-up'
  | 'restore'
  | 'open-match'
  | 'open-sheets'
  | 'save-sheet'
  | 'save-party';

export interface AppCalls {
  'app.alerts'(input: null): Alert[];
  'app.dismiss'(input: { id: number }): Alert[];
  'app.copy'(input: { text: string }): null;
  'app.logError'(input: { text: string }): null;
}

export interface AppNotices {
  alerts: Alert[];
  command: Command;
}
