import { css } from 'lit';
import type { Outcome, Seat } from '../../../engine/core/seats.ts';
import type { Stage } from '../match/table.ts';
import { playSound } from '../sound.ts';

/** The computer has won, and people have lost. When people play each other, one of them has something to cheer. */
export function isDefeat(seats: Seat[], outcome: Outcome | null): boolean {
  const people = [...seats.keys()].filter((seat) => seats[seat].player === 'person');
  return outcome !== null && people.length > 0 && people.every((seat) => outcome.placings[seat] > 1);
}

/** For a board's `updated`: sounds the ending at the moment that it appears. */
export function soundEnding(before: Stage | undefined, { seats, outcome }: Stage): void {
  if (before && !before.outcome && outcome) playSound(isDefeat(seats, outcome) ? 'loss' : 'win');
}

/** The colour drains from the felt of a table that is `lost`. */
export const defeatStyles = css`
  .felt.lost {
    --felt: #4a4d55;
    --felt-deep: #2b2d33;
  }
`;
