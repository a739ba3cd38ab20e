import { css } from 'lit';
import { peopleIn, winnerOf, type Outcome, type Seat } from '../../../engine/core/seats.ts';

/** How a match ended for those at the keyboard. When people play each other, one of them has something to cheer. */
export function endingOf(seats: Seat[], outcome: Outcome): 'won' | 'lost' | 'drawn' {
  const winner = winnerOf(outcome);
  if (winner === null) return 'drawn';
  const people = peopleIn(seats);
  const isLost = people.some(Boolean) ? !people[winner] : winner > 0 && seats[winner].player === 'dice';
  return isLost ? 'lost' : 'won';
}

export const isDefeat = (seats: Seat[], outcome: Outcome | null): boolean =>
  outcome !== null && endingOf(seats, outcome) === 'lost';

/** The colour drains from the felt of a table that is `lost`. */
export const defeatStyles = css`
  .felt.lost {
    --felt: #4a4d55;
    --felt-deep: #2b2d33;
  }
`;
