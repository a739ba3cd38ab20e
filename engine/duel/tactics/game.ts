import type { Game, Summary } from '../../core/game.ts';
import type { Outcome } from '../../core/seats.ts';
import { bothSides, otherSide, wonBy } from '../../core/sides.ts';
import { plural } from '../../core/words.ts';
import { combatantSchema } from '../../party/character.ts';
import { fighterFrom } from './character.ts';
import { describe } from './describe.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema, USUAL_FIGHTER } from './model.ts';
import type { TacticsOptions, TacticsState } from './model.ts';
import { act, isMatchOver, legalActions, setup } from './rules.ts';
import type { TacticsTypes } from './types.ts';
import { seatsOf, statusOf, view } from './view.ts';

function outcome(state: TacticsState): Outcome | null {
  if (!isMatchOver(state)) return null;
  const { taker, round, wins, bestOf } = state;
  if (taker === null) return { placings: wonBy(null), text: `Both fall in round ${round}` };
  const how = bestOf === 1 ? `in ${plural(round, 'round')}` : `${wins[taker]}–${wins[otherSide(taker)]}`;
  return { placings: wonBy(taker), text: `${seatsOf(state)[taker].name} wins ${how}` };
}

function summary(state: TacticsState): Summary {
  const { hp, hit, die } = USUAL_FIGHTER;
  const areUsual = state.fighters.every((fighter) => fighter.hp === hp && fighter.hit === hit && fighter.die === die);
  return {
    seats: seatsOf(state),
    status: statusOf(state),
    settings: `${state.bestOf === 1 ? 'one duel' : 'best of three'}${areUsual ? '' : ', own fighters'}`,
  };
}

function renamed(options: TacticsOptions, nameNow: (name: string) => string): TacticsOptions {
  const seats = seatsOf(options);
  const fighters = bothSides((side) => {
    const fighter = options.fighters[side];
    return seats[side].person ? { ...fighter, name: nameNow(fighter.name) } : fighter;
  });
  return { ...options, fighters };
}

export const tactics: Game<TacticsTypes> = {
  reviewsQuickly: true,
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  // A practice match starts its round afresh, or it would show a choice that is still secret.
  rules: { setup, act, reseed: (state) => ({ ...state, picks: [null, null] }) },
  legalActions,
  waitingFor: ({ opponent, picks }) => (opponent !== 'person' && picks[0] !== null ? 'computer' : 'person'),
  autoAction: () => null,
  renamed,
  view,
  outcome,
  summary,
  describe,
  queries: { fighter: { input: combatantSchema, run: fighterFrom } },
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
