import { z } from 'zod';
import type { Played } from '../core/game.ts';
import type { Account } from '../core/review-model.ts';
import { reviewMatch } from '../core/review.ts';
import { ignoreProgress } from '../core/task.ts';
import { requireValid } from '../core/validate.ts';
import { pig } from './game.ts';
import { judgeWith } from './judge.ts';
import { settingsSchema, type PigSettings } from './model.ts';
import { act, legalActions, setup } from './rules.ts';
import { Solution } from './solver/solution.ts';
import type { PigTypes } from './types.ts';

/** The faces rolled, or a hold. */
type PigStep = number[] | 'hold';

function replay(settings: PigSettings, steps: PigStep[]): Played<PigTypes>[] {
  const seat = { name: 'Player', player: 'person' } as const;
  let { state } = setup({ ...settings, players: [seat, seat] });
  const played: Played<PigTypes>[] = [{ state, action: null, events: [] }];
  for (const [index, step] of steps.entries()) {
    const legal = legalActions(state);
    const action = legal.find(({ type }) => type === (step === 'hold' ? 'hold' : 'roll'));
    if (!action)
      throw new RangeError(
        `steps[${index}] ${legal.length > 0 ? 'holds before a roll' : 'comes after the game is over'}`,
      );
    const faces = step === 'hold' ? [] : [...step];
    const next = (): number => faces.shift() ?? NaN;
    ({ state } = act(state, action, { roll: next, fraction: next }));
    played.push({ state, action, events: [] });
  }
  return played;
}

/** Reviews a game played anywhere, finished or not. Totals are by player, the first mover first. */
export function reviewPig(options: PigSettings & { steps: PigStep[] }): { players: Account[] } {
  const settings = requireValid('options', settingsSchema, options);
  const faces = z.array(z.int().min(1).max(6)).length(settings.dice);
  const step = z.union([z.literal('hold'), faces], `Each is 'hold' or ${settings.dice} faces from 1 to 6.`);
  const played = replay(settings, requireValid('steps', z.array(step), options.steps));
  return {
    players: reviewMatch(pig, judgeWith(new Solution(settings, ignoreProgress)), played, ignoreProgress).players,
  };
}
