// The yardstick that Expert's chances are measured against.
import { sumBy } from '../../engine/core/numbers.ts';
import { worth } from '../../engine/pokemon/teams/computer/race.ts';
import { statusWorth } from '../../engine/pokemon/teams/computer/status-worth.ts';
import type { Fighter } from '../../engine/pokemon/teams/model.ts';

interface Roster {
  team: Pick<Fighter, 'hp' | 'maxHp' | 'status'>[];
}

/** Makes a lead of one healthy Pokémon, five to four, worth about 75%. */
const STEEPNESS = 3.3;

function strength({ team }: Roster): number {
  return sumBy(team, ({ hp, maxHp, status }) => worth(hp, maxHp) * statusWorth(status));
}

/** A rough chance for the first side, from health and status alone. A lead counts for more as the teams shrink. */
export function estimateChance({ trainers }: { trainers: Roster[] }): number {
  const [first, second] = trainers.map(strength);
  if (first + second === 0) return 0.5;
  return 1 / (1 + Math.exp((-STEEPNESS * (first - second)) / Math.sqrt(first + second)));
}
