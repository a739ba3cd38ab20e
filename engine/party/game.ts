import type { Game } from '../core/game.ts';
import { describe } from './battle/describe.ts';
import { toNumberedTwins, toOwnMonsters } from './battle/migrations.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema } from './battle/model.ts';
import { act, allows, autoAction, legalActions, setup, waitingFor } from './battle/rules.ts';
import { outcome, summary } from './battle/summary.ts';
import { view } from './battle/view.ts';
import { queries } from './queries.ts';
import type { PartyTypes } from './types.ts';

export const party: Game<PartyTypes> = {
  migrations: [toOwnMonsters, toNumberedTwins],
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: { setup, act },
  legalActions,
  allows,
  renamed: (options, nameNow) => ({ ...options, ...(options.player && { player: nameNow(options.player) }) }),
  rematch: ({ lastRound, isNumberedByPlace, evening, ...options }) => options,
  waitingFor,
  autoAction: (state) => (state.table ? null : autoAction(state)),
  view,
  outcome,
  summary,
  describe,
  queries,
  reviewVersion: 2,
  loadAnalysis: async () => (await import('./forecast/analysis.ts')).analysis,
};
