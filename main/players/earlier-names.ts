// Matches keep the names that they were played under. Later changes of name are a list that is applied on reading.
import { sameName } from '../../engine/core/seats.ts';

export interface NameChange {
  id: string;
  at: number;
  from: string;
  /** Null removes the player. */
  to: string | null;
}

/** Today's name of whoever was `name` at a time, so that a name that was given up is free for someone new. */
export function presentName(changes: NameChange[], name: string, time: number): string | null {
  return changes.reduce<string | null>(
    (known, { at, from, to }) => (known !== null && at >= time && sameName(known, from) ? to : known),
    name,
  );
}
