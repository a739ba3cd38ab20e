import { z } from 'zod';
import type { Game, Outcome, Summary } from '../core/game.ts';
import { plural } from '../core/text.ts';
import { describe } from './describe.ts';
import { actionSchema, eventSchema, fighterSchema, optionsSchema, stateSchema } from './model.ts';
import type { DuelAction, DuelEvent, DuelOptions, DuelState, Fighter } from './model.ts';
import { duelOdds, type DuelOdds } from './odds.ts';
import { isOver, playRound, setup } from './rules.ts';

export interface DuelTypes {
  options: DuelOptions;
  state: DuelState;
  action: DuelAction;
  event: DuelEvent;
  view: DuelState;
  queries: { odds(fighters: [Fighter, Fighter]): DuelOdds };
  jobs: Record<never, never>;
}

function outcome(state: DuelState): Outcome | null {
  if (!isOver(state)) return null;
  const { hp, fighters, round } = state;
  if (hp[0] <= 0 && hp[1] <= 0) return { winner: null, text: `Both fall in round ${round}` };
  const winner = hp[0] > 0 ? 0 : 1;
  return { winner, text: `${fighters[winner].name} wins in ${plural(round, 'round')}` };
}

function summary({ fighters: [a, b], round, hp }: DuelState): Summary {
  return {
    seats: [
      { name: a.name, player: 'dice' },
      { name: b.name, player: 'dice' },
    ],
    status: round === 0 ? 'About to begin' : `Round ${round}, ${hp[0]} HP to ${hp[1]}`,
  };
}

export const duel: Game<DuelTypes> = {
  rulesVersion: 1,
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: { setup, act: (state, _action, dice) => playRound(state, dice) },
  legalActions: (state) => (isOver(state) ? [] : [{ type: 'round' }]),
  waitingFor: () => 'person',
  autoAction: () => ({ type: 'round' }),
  view: (state) => state,
  outcome,
  summary,
  describe,
  queries: { odds: { input: z.tuple([fighterSchema, fighterSchema]), run: ([a, b]) => duelOdds(a, b) } },
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
