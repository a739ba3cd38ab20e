import { pick } from '../core/dice.ts';
import type { Game, Summary } from '../core/game.ts';
import { peopleIn, type Outcome } from '../core/seats.ts';
import { bothSides, wonBy } from '../core/sides.ts';
import { plural } from '../core/words.ts';
import { describe, DRAW_TEXTS } from './describe.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema } from './model.ts';
import type { BattleAction, BattleOptions, BattleState, Player } from './model.ts';
import { queries } from './queries.ts';
import { act, drawReason, nameOf, setup, speciesIn } from './rules.ts';
import type { PokemonTypes } from './types.ts';
import { view } from './view.ts';

/** Against a 1500 who always hits hardest, in fair matchups. That is so nearly the best play that Perfect is close. */
export const MARKS: Partial<Record<Player, number>> = { easy: 1120, perfect: 1515 };

function outcome(state: BattleState): Outcome | null {
  const reason = drawReason(state);
  if (reason) return { placings: wonBy(null), text: DRAW_TEXTS[reason] };
  if (!state.hp.includes(0)) return null;
  const winner = state.hp[1] === 0 ? 0 : 1;
  const person = state.people?.[winner];
  const name = person ? `${person}'s ${state.species[winner]}` : nameOf(state, winner);
  return { placings: wonBy(winner), text: `${name} wins in ${plural(state.turns, 'turn')}` };
}

function legalActions(state: BattleState): BattleAction[] {
  return outcome(state) ? [] : speciesIn(state)[state.mover].moves.map(({ name }) => ({ move: name }));
}

function summary(state: BattleState): Summary {
  const { players, people, turns, hp } = state;
  return {
    seats: bothSides((side) => ({
      name: nameOf(state, side),
      player: players[side],
      person: people?.[side] ?? undefined,
      rating: MARKS[players[side]],
    })),
    ...(state.hasHeadStart ? { isUnrated: true } : { matchup: state.species }),
    status: turns === 0 ? 'About to begin' : `${hp[0]} HP to ${hp[1]} after ${plural(turns, 'turn')}`,
  };
}

/** The faster Pokémon moves first, so the seats matter only at equal speed. */
function rematch({ players: [first, second] }: BattleOptions): BattleOptions {
  const [a, b] = speciesIn({ species: [first.species, second.species] });
  return { players: a.stats.spe === b.stats.spe ? [second, first] : [first, second] };
}

function renamed({ players }: BattleOptions, nameNow: (name: string) => string): BattleOptions {
  const people = peopleIn(players.map(({ species, ...seat }) => ({ ...seat, name: species })));
  return {
    players: bothSides((side) => ({ ...players[side], ...(people[side] && { person: nameNow(people[side]) }) })),
  };
}

export const pokemon: Game<PokemonTypes> = {
  // Version 2 can hold people's names, and version 3 a head start. A battle without them is stored as it always was.
  migrations: [{}, {}],
  reviewVersion: 2,
  reviewsQuickly: true,
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  rules: { setup, act },
  legalActions,
  waitingFor: ({ players, mover }) => (players[mover] === 'person' ? 'person' : 'computer'),
  autoAction: (state, dice) => (state.players[state.mover] === 'easy' ? pick(dice, legalActions(state)) : null),
  rematch,
  renamed,
  view,
  outcome,
  summary,
  describe,
  queries,
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
