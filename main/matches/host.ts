/** Ties the matches of one game to data outside them, as a party battle is tied to the roster. */
export interface MatchHost {
  /** Completes the options that a screen sent. */
  prepare(options: unknown): unknown;
  /** Called before the match is first saved. */
  claim(id: string, options: unknown): void;
  /** The ids of the matches that hold a claim. */
  claims(): string[];
  /** Applies the result and drops the claim. It is called whenever a finished match is read, and must take effect once. */
  settle(id: string, options: unknown, state: unknown): void;
  release(id: string): void;
  /** Claims again for an unfinished match that comes back from deletion. */
  reclaim(id: string, options: unknown): void;
  /** Whether it has ever claimed this match. Its data may have been rolled back to before then. */
  knows?(id: string): boolean;
  /** For a match that it does not know: claims it after all, unless its result has been applied. */
  adopt?(id: string, options: unknown): void;
  /** What deleting this match would take from the player, beyond the match. */
  deletionWarning?(id: string, options: unknown, state: unknown): string | null;
}
