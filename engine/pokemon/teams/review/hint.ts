import type { Dice } from '../../../core/dice.ts';
import { Refusal } from '../../../core/result.ts';
import { otherSide, type Side } from '../../../core/sides.ts';
import type { Progress } from '../../../core/task.ts';
import { choiceOf } from '../compact/read.ts';
import { weighChoices, type Finding } from '../computer/expert.ts';
import type { TeamState } from '../model.ts';
import { calibrate } from '../search/calibration.ts';
import { placeOf } from '../sim/battle.ts';
import { trainersOf } from '../sim/board.ts';
import { trainersIn } from '../trainers.ts';
import { chooser } from '../turn.ts';
import { actionsIn, explain, pooledReplies, repliesIn, wordingOf, type Reply } from './explain.ts';
import type { TeamHint } from './model.ts';
import { labelOf } from './rounds.ts';

/** What the other side may do in one guess at its team. What has not been seen of it is said to be a guess. */
function repliesFound(state: TeamState, side: Side, { battle, survey, solution }: Finding): Reply[] {
  const { seen } = state;
  const trainers = trainersIn(state);
  const other = otherSide(side);
  const identities = battle.sides.map(({ pokemon }, whose) => ({
    ...trainers[whose],
    team: pokemon.toSorted((a, b) => placeOf(a) - placeOf(b)).map(({ baseSpecies }) => ({ name: baseSpecies.name })),
  }));
  const foe = trainersOf(battle, identities)[other];
  const verbs = actionsIn(survey, other, foe).map((action) => {
    const move = action.type === 'move' ? foe.offers[action.slot].move?.name : undefined;
    const sighting = seen?.[other][action.type === 'move' ? foe.active : action.to];
    const isGuess = seen && (!sighting || (move !== undefined && !sighting.moves.includes(move)));
    return `${wordingOf(foe, action).verb}${isGuess ? ' (a guess)' : ''}`;
  });
  const table = survey.table.map((row) => row.map((value) => calibrate(value)));
  const indexes = trainers[side].choices.map((action) => Math.max(0, survey.choices[side].indexOf(choiceOf(action))));
  return repliesIn({ ...survey, table }, solution, side, verbs).map((reply) => ({
    ...reply,
    chances: indexes.map((index) => reply.chances[index]),
  }));
}

/** Expert's view of each choice, from no more than the side that is to choose can see. */
export function hintFor(state: TeamState, dice: Dice, progress: Progress): TeamHint {
  const side = chooser(state);
  const own = trainersIn(state)[side];
  // Its choices would give a hidden team away.
  if (own.player !== 'person') throw new Refusal('no-hint', "Hints are for a person's turn.");
  const { chances, shares, findings } = weighChoices(state, side, dice, progress);
  const choices = own.choices.map((action, index) => ({
    action,
    label: labelOf(own, action),
    chance: calibrate(chances[index]),
    share: shares[index],
  }));
  const nouns = own.choices.map((action) => wordingOf(own, action).noun);
  const replies = pooledReplies(findings.map((finding) => repliesFound(state, side, finding)));
  return { choices, guessed: state.seen !== null, reason: explain(nouns, shares, replies) };
}
