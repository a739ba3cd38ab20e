// Reviews a replay as a battle played here is reviewed, from positions that are built from its log.
import { seededDice } from '../../core/dice.ts';
import type { Played } from '../../core/game.ts';
import { bothSides, otherSide, type Side } from '../../core/sides.ts';
import { byChance } from '../teams/ladder/complete.ts';
import type { TeamAction, TeamEvent, TeamState, Trainer } from '../teams/model.ts';
import type { Reviewable } from '../teams/review/review.ts';
import type { Guessing, PlayedRound } from '../teams/review/rounds.ts';
import { identityOf, stateOf } from '../teams/sim/board.ts';
import { battleOf } from '../teams/situation/build.ts';
import { membersOf, type Situation } from '../teams/situation/model.ts';
import { TRAINERS, trainersIn } from '../teams/trainers.ts';
import type { LoggedChoice, ReplayEvent, ReplayState, ReplayTypes } from './model.ts';
import { guessedAgain } from './teams.ts';

/**
 * Between people a lead is less safe than between Experts. Expert's odds to this power had the least log loss on real
 * games: `npm run strength -- replays FOLDER`.
 */
export const BETWEEN_PEOPLE = 0.8;

function stateAt({ trainers, seen }: ReplayState, situation: Situation): TeamState {
  // As a computer's, for which no move is previewed.
  const identities = bothSides((side) =>
    identityOf({ name: trainers[side].name, player: 'expert' }, membersOf(situation.squads[side])),
  );
  return stateOf(battleOf(situation, seededDice(situation.turn)), identities, seen);
}

function madeBy(trainer: Trainer, choice: LoggedChoice | null, revision: number): PlayedRound['made'][Side] {
  const { choices, offers, effects } = trainer;
  if (!choice || choices.length === 0) return null;
  const moves = choices.filter(({ type }) => type === 'move');
  // One that may be in a trap, or holding one, is offered moves that all come to staying in.
  const hasOneMove = moves.length === 1 || effects.some(({ id }) => id === 'trapped' || id === 'trapping');
  const found = choices.find((action) =>
    action.type === 'switch'
      ? choice.type === 'switch' && choice.to === action.to
      : choice.type !== 'switch' &&
        (hasOneMove || (choice.type === 'move' && offers[action.slot].name === choice.move)),
  );
  return found ? { action: found, revision } : { action: choices[0], revision, isUnseen: true };
}

function guessingAt(replay: ReplayState, state: TeamState): Guessing {
  const trainers = trainersIn(state);
  const { guesses, situation } = replay;
  return {
    hasGuesses: (side) => guesses[side].some(({ moves }) => moves.length > 0),
    isGuess(side: Side, action: TeamAction) {
      if (action.type === 'switch') return guesses[side][action.to].isGuess;
      const { active, passing } = situation.squads[side];
      const owner = passing.copyOf === undefined ? guesses[side][active] : guesses[otherSide(side)][passing.copyOf];
      return owner.moves.includes(trainers[side].offers[action.slot].name);
    },
    guessAgain(side, dice) {
      const changed = structuredClone(situation);
      const squad = changed.squads[side];
      const members = guessedAgain({ members: membersOf(squad), guesses: guesses[side] }, byChance(dice));
      members.forEach((member, place) => (squad.team[place].member = member));
      const again = stateAt(replay, changed);
      // The choices stay those of the first guess, so that each keeps its index.
      return {
        ...again,
        [TRAINERS]: bothSides((whose) => ({ ...trainersIn(again)[whose], choices: trainers[whose].choices })),
      };
    },
  };
}

const isOfBattle = (event: ReplayEvent): event is TeamEvent => event.type !== 'chat' && event.type !== 'ending';

export function reviewableOf(steps: Played<ReplayTypes>[]): Reviewable {
  const states = steps.map(({ state }) => stateAt(state, state.situation));
  const rounds = steps.slice(1).map(({ action, events }, from): PlayedRound => {
    const state = states[from];
    const made = bothSides((side) => madeBy(trainersIn(state)[side], action?.[side] ?? null, from));
    const guessing = guessingAt(steps[from].state, state);
    return { from, to: from + 1, state, made, events: events.filter(isOfBattle), guessing };
  });
  const { winner = null, how } = steps[steps.length - 1].state.ending ?? {};
  const last = states[states.length - 1];
  return {
    rounds: rounds.filter(({ state }) => !state.result),
    last: how === 'played' ? { ...last, result: { winner } } : last,
    facts: {
      hidden: true,
      gaveUp: winner !== null && how !== 'played' ? otherSide(winner) : null,
      isCutShort: how === 'unfinished',
    },
    sharpness: BETWEEN_PEOPLE,
  };
}
