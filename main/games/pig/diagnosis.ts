import type { PigState } from '../../../engine/pig/model.ts';
import type { PlayedChoice } from '../../../engine/pig/training/model.ts';
import type { Whose } from '../../../preload/calls/players.ts';
import type { Diagnosis } from '../../../preload/games/pig.ts';
import type { Watch } from '../../analysis/worker-queue.ts';
import { seatOf } from '../../players/standings.ts';
import type { Shared } from '../../shared.ts';
import { choicesIn } from './past-play.ts';

/** Only the latest matches, so that a habit that has been mended stops being named. */
const MATCHES_READ = 20;

/** From the player's matches for two, at the settings that they have played most of late. */
export async function diagnosisOf(shared: Shared, whose: Whose, watch: Watch): Promise<Diagnosis | null> {
  const { files } = shared.matches;
  const recent = (await shared.players.resultsOf(whose, watch))
    .filter(({ game, seats, isKept }) => game === 'pig' && seats.length === 2 && !isKept)
    .slice(-MATCHES_READ)
    .reverse();
  const [alike] = recent
    .map(({ settings }) => recent.filter((other) => other.settings === settings))
    .sort((a, b) => b.length - a.length);
  if (!alike) return null;

  const records = alike.map(({ id }) => files.read(id));
  const { dice, goal } = records[0].steps[0].state as PigState;
  const choices = records
    .flatMap((record, index) => choicesIn(record, seatOf(alike[index], whose.player)))
    .map(({ standing: { score, opponents, turnTotal }, held }): PlayedChoice => ({
      score,
      opponent: opponents[0],
      turnTotal,
      held,
    }));
  const question = { game: 'pig', name: 'diagnosis', input: { dice, goal, choices } } as const;
  const text = (await shared.analyst.run('live', 'job', question, watch)) as string | null;
  return { text, matches: alike.length, settings: alike[0].settings ?? '' };
}
