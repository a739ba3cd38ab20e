// What a player's finished matches of Pig say about them.
import type { PastChoice, Suggestion } from '../../../engine/pig/head-start/model.ts';
import type { PigAction, PigOptions, PigState } from '../../../engine/pig/model.ts';
import { standingOf } from '../../../engine/pig/rules.ts';
import type { Watch } from '../../analysis/worker-queue.ts';
import { seatOf } from '../../players/standings.ts';
import type { Shared } from '../../shared.ts';
import type { MatchRecord } from '../../storage/match-record.ts';

/** Only the latest, since children learn fast. */
const MATCHES_READ = 10;

export function choicesIn({ steps }: MatchRecord, seat: number): PastChoice[] {
  return steps.slice(1).flatMap((step, before) => {
    const state = steps[before].state as PigState;
    const action = step.action as PigAction | null;
    if (!action || state.mover !== seat || state.turnTotal === 0) return [];
    return { standing: standingOf(state), held: action.type === 'hold' };
  });
}

async function recentChoices(shared: Shared, player: string, dice: number, watch: Watch): Promise<PastChoice[]> {
  const results = await shared.players.resultsOf({ player, withCoach: false }, watch);
  return results
    .filter(({ game, isKept }) => game === 'pig' && !isKept)
    .slice(-MATCHES_READ)
    .flatMap((result) => choicesIn(shared.matches.files.read(result.id), seatOf(result, player)))
    .filter(({ standing }) => standing.dice === dice);
}

export async function headStartsFor(shared: Shared, options: PigOptions, watch: Watch): Promise<(Suggestion | null)[]> {
  const { dice, goal, players } = options;
  const choices: PastChoice[][] = [];
  for (const { name, player } of players)
    choices.push(player === 'person' ? await recentChoices(shared, name, dice, watch) : []);
  const input = { dice, goal, players: players.map(({ player }) => player), choices };
  return (await shared.analyst.run(
    'live',
    'job',
    { game: 'pig', name: 'headStarts', input },
    watch,
  )) as (Suggestion | null)[];
}
