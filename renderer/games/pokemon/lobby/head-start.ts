import type { ReactiveControllerHost } from 'lit';
import { sameName } from '../../../../engine/core/seats.ts';
import { bothSides, type Pair } from '../../../../engine/core/sides.ts';
import type { PastPlay } from '../../../../engine/pokemon/solver/head-start.ts';
import { call } from '../../../ui/bridge.ts';
import { Job } from '../../../ui/job.ts';

/** The first side's chance that a head start for one player aims at, with best play by both. */
const AIMS = { first: 0.75, second: 0.25 };

export type HeadStart = keyof typeof AIMS | 'even' | 'none';

interface Wanted {
  species: Pair<string> | undefined;
  headStart: HeadStart;
  /** Null for the computer. */
  people: (string | null)[];
}

/** Null for anyone who has no rating, or whose past cannot be read: the solver alone then evens the battle. */
async function pastPlayOf(people: Wanted['people'], ticket: string): Promise<Pair<PastPlay | null>> {
  const standings = await call('players.standings', { withCoach: true, ticket });
  const players = (standings.ok && standings.value.games.find(({ game }) => game === 'pokemon')?.players) || [];
  return bothSides((side) => {
    const person = people[side];
    const found = players.find(({ name }) => person !== null && sameName(name, person));
    return found?.rating ? { rating: found.rating, battles: found.won + found.drawn + found.lost } : null;
  });
}

/** The health that the two start with. It is idle if there is no head start, or no matchup yet. */
export function healthJob(host: ReactiveControllerHost, wanted: () => Wanted): Job<Wanted, Pair<number>> {
  return new Job(
    host,
    () => {
      const now = wanted();
      return now.species && now.headStart !== 'none' ? now : undefined;
    },
    async ({ species, headStart, people }, ticket) => {
      const isForOne = headStart === 'first' || headStart === 'second';
      const input = { species, aim: isForOne ? AIMS[headStart] : await pastPlayOf(people, ticket) };
      return call('game.job', { game: 'pokemon', name: 'healthFor', input, ticket, urgency: 'live' });
    },
  );
}
