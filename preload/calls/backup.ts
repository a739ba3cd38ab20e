/** Each gives the file's name, or null if the player cancelled. */
export interface BackupCalls {
  'backup.save'(input: null): string | null;
  'backup.restore'(input: null): string | null;
}
