import { bestBy } from '../../core/numbers.ts';
import type { Progress } from '../../core/task.ts';
import type { Solution } from '../solver/solution.ts';
import { throwOdds } from '../solver/throw.ts';
import { FEWEST_CHOICES, habitOfChoices, habitOfLevel } from './habit.ts';
import type { PastPlay, Suggestion } from './model.ts';
import { race, racerOf } from './race.ts';

/** By seat; null for the computer, and for someone who has played too little. As an opponent, they are taken to play like Normal. */
export function suggestHeadStarts(solution: Solution, play: PastPlay, progress: Progress): (Suggestion | null)[] {
  const { dice, goal, players, choices } = play;
  const odds = throwOdds(dice);
  const isKnown = players.map((player, seat) => player === 'person' && choices[seat].length >= FEWEST_CHOICES);
  if (!isKnown.includes(true)) return players.map(() => null);

  const racers = players.map((player, seat) => {
    progress(0.25);
    const level = player === 'person' ? 'normal' : player;
    const habit = isKnown[seat] ? habitOfChoices(solution, choices[seat]) : habitOfLevel(solution, dice, level);
    return racerOf(odds, goal, habit);
  });
  const chancesOf = (seat: number, against: number): number[] =>
    race(odds, goal, [racers[seat], racers[against]], progress);
  const against = [...players.keys()].reduce((best, seat) => (chancesOf(seat, best)[0] > 0.5 ? seat : best));

  return players.map((_player, seat) => {
    if (!isKnown[seat]) return null;
    if (seat === against) return { points: 0, against, chanceWithout: 0.5, chanceWith: 0.5 };
    const chances = chancesOf(seat, against);
    const points = bestBy([...chances.keys()], (start) => -Math.abs(chances[start] - 0.5));
    return { points, against, chanceWithout: chances[0], chanceWith: chances[points] };
  });
}
