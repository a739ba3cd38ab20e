import type { Game, Summary } from '../core/game.ts';
import type { Outcome } from '../core/seats.ts';
import { wonBy, bothSides } from '../core/sides.ts';
import { pairOf } from '../core/validate.ts';
import { plural } from '../core/words.ts';
import { describe, prompt } from './describe.ts';
import { actionSchema, eventSchema, fighterSchema, optionsSchema, stateSchema } from './model.ts';
import type { DuelState } from './model.ts';
import { duelOdds } from './odds.ts';
import { isOver, playRound, setup } from './rules.ts';
import type { DuelTypes } from './types.ts';

function outcome(state: DuelState): Outcome | null {
  if (!isOver(state)) return null;
  const { hp, fighters, round } = state;
  if (hp[0] <= 0 && hp[1] <= 0) return { placings: wonBy(null), text: `Both fall in round ${round}` };
  const winner = hp[0] > 0 ? 0 : 1;
  return { placings: wonBy(winner), text: `${fighters[winner].name} wins in ${plural(round, 'round')}` };
}

function summary({ fighters, round, hp }: DuelState): Summary {
  return {
    seats: fighters.map(({ name }) => ({ name, player: 'dice', person: name })),
    status: round === 0 ? 'About to begin' : `Round ${round}: ${hp.map((left) => Math.max(0, left)).join(' HP to ')}`,
    isUnrated: true,
  };
}

export const duel: Game<DuelTypes> = {
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: { setup, act: (state, _action, dice) => playRound(state, dice) },
  legalActions: (state) => (isOver(state) ? [] : [{ type: 'round' }]),
  renamed: ({ fighters }, nameNow) => ({
    fighters: bothSides((side) => ({ ...fighters[side], name: nameNow(fighters[side].name) })),
  }),
  waitingFor: () => 'person',
  autoAction: () => ({ type: 'round' }),
  view: (state) => state,
  outcome,
  summary,
  describe,
  prompt,
  reviewsQuickly: true,
  queries: { odds: { input: pairOf(fighterSchema), run: ([a, b]) => duelOdds(a, b) } },
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
