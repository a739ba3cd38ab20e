export interface BackupCalls {
  /** Gives the file's name, or null if the player cancelled. */
  'backup.save'(input: null): string | null;
  /** A file that is refused comes as an arrival. */
  'backup.restore'(input: null): null;
}

export interface BackupNotices {
  /** Null once the work has ended. */
  backup: { doing: string; percent: number } | null;
}
