import type { Game, Summary } from '../core/game.ts';
import type { Outcome } from '../core/seats.ts';
import { wonBy } from '../core/sides.ts';
import { plural } from '../core/words.ts';
import { describe } from './battle/describe.ts';
import { endingOf, isOver } from './battle/field.ts';
import { countFoes, describeFoes } from './battle/foes.ts';
import { partyName } from './battle/heroes.ts';
import { toNumberedTwins, toOwnMonsters } from './battle/migrations.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema } from './battle/model.ts';
import type { BattleState } from './battle/model.ts';
import { act, allows, autoAction, legalActions, setup, waitingFor } from './battle/rules.ts';
import { view } from './battle/view.ts';
import { CONCESSIONS } from './table/describe.ts';
import { queries } from './queries.ts';
import type { PartyTypes } from './types.ts';

function outcome(state: BattleState): Outcome | null {
  const ending = isOver(state) ? endingOf(state) : null;
  const concession = state.table?.concession;
  if (ending && concession) {
    return {
      placings: wonBy(ending === 'victory' ? 0 : 1),
      text: `${CONCESSIONS[concession]} in round ${state.round}`,
    };
  }
  if (ending === 'draw') return { placings: wonBy(null), text: `Drawn after ${plural(state.round, 'round')}` };
  if (ending === 'victory') return { placings: wonBy(0), text: `Victory in ${plural(state.round, 'round')}` };
  if (ending === 'flight') return { placings: wonBy(1), text: `The party fled in round ${state.round}` };
  return ending && { placings: wonBy(1), text: `Defeat in ${plural(state.round, 'round')}` };
}

const MODE_NAMES = { automatic: 'Automatic', command: 'Command', expedition: 'Command', table: 'At the table' };

function summary(state: BattleState): Summary {
  const { mode, heroes, foes, monsters, round, byHand, player, title } = state;
  const standing = countFoes(foes.filter(({ hp }) => hp > 0));
  return {
    seats: [
      { name: state.partyName ?? partyName(heroes), player: mode === 'automatic' ? 'dice' : 'person', person: player },
      { name: title ?? describeFoes(foes, monsters), player: 'dice' },
    ],
    status: round === 0 ? 'About to begin' : `Round ${round}, ${standing} of ${countFoes(foes)} enemies standing`,
    settings: MODE_NAMES[mode],
    ...(byHand && { uncounted: 'Run by hand' }),
  };
}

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
  loadAnalysis: async () => (await import('./forecast/analysis.ts')).analysis,
};
