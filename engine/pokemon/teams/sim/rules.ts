import { pick, type Dice } from '../../../core/dice.ts';
import type { Rules, Turn } from '../../../core/game.ts';
import { Refusal } from '../../../core/result.ts';
import { ladderTeam } from '../ladder/complete.ts';
import type { Entrant, TeamState } from '../model.ts';
import { READY_MADE } from '../ready-made.ts';
import { battleOf } from '../situation/build.ts';
import { membersOf, type Situation } from '../situation/model.ts';
import { unknownNames } from '../situation/problems.ts';
import type { Member } from '../team.ts';
import { trainersIn } from '../trainers.ts';
import { chooser } from '../turn.ts';
import type { TeamTypes } from '../types.ts';
import { drawSeed, restore, SIMULATOR_VERSION, startBattle, type Snapshot } from './battle.ts';
import { identityOf, stateOf } from './board.ts';
import { resolve } from './choices.ts';
import { eventsOf } from './events.ts';
import { teamProblems } from './legality.ts';
import { unpack } from './pack.ts';
import { redrawSecrets } from './secrets.ts';
import { ownMoves, seenAfter } from './seen.ts';
import { randomTeam, setOf } from './sets.ts';
import { explainedOnce } from './trap-words.ts';

export function snapshotIn({ simulator, battle }: TeamState): Snapshot {
  if (simulator !== SIMULATOR_VERSION) {
    throw new Refusal(
      'other-simulator',
      `This battle began under version ${simulator} of the simulator and cannot go on under ${SIMULATOR_VERSION}. ` +
        'You can still replay it, or give it up and start another.',
    );
  }
  try {
    return unpack(battle);
  } catch {
    throw new Refusal(
      'damaged',
      'The saved position is damaged, so this battle cannot go on. You can still replay it.',
    );
  }
}

function teamFor({ name, team }: Entrant, dice: Dice): Member[] {
  if (team === null) return randomTeam(dice);
  if (team === 'ready-made') return pick(dice, READY_MADE).members;
  if (team === 'ladder') return ladderTeam(dice);
  const [first] = teamProblems(team);
  if (first) throw new Refusal('illegal-team', `The team chosen for ${name} cannot battle. ${first.message}`);
  return team;
}

function resume(from: Situation, sides: Entrant[], dice: Dice): Turn<TeamTypes> {
  const [unknown] = unknownNames(from);
  if (unknown) throw new Refusal('illegal-team', `That position cannot be played. ${unknown}`);
  const trainers = sides.map((entrant, side) => identityOf(entrant, membersOf(from.squads[side])));
  const state = stateOf(battleOf(from, dice), trainers, null);
  if (state.result) throw new Refusal('over', 'The battle is over at that point. Go back a step.');
  return { state, events: [{ type: 'turn', turn: state.turn }] };
}

export const rules: Rules<TeamTypes> = {
  setup({ sides, hidden, from }, dice) {
    if (from) return resume(from, sides, dice);
    const teams = sides.map((entrant) => teamFor(entrant, dice));
    const sets = teams.map((team) => team.map(setOf));
    const battle = startBattle(sets, drawSeed(dice));
    const trainers = sides.map((entrant, side) => identityOf(entrant, teams[side]));
    const state = stateOf(battle, trainers, hidden ? seenAfter([[], []], battle.log, ownMoves(battle)) : null);
    return { state, events: eventsOf(battle.log, state, state) };
  },

  act(before, action, dice) {
    const snapshot = snapshotIn(before);
    const isFirst = chooser(before) === 0;
    if (isFirst && trainersIn(before)[1].choices.length > 0)
      return { state: { ...before, pending: action }, events: [] };
    const battle = restore(snapshot, drawSeed(dice));
    const own = ownMoves(battle);
    resolve(battle, isFirst ? [action, null] : [before.pending, action]);
    const state = stateOf(battle, trainersIn(before), before.seen && seenAfter(before.seen, battle.log, own));
    const { events, hasCaught } = explainedOnce(eventsOf(battle.log, before, state), before.hasCaught);
    return { state: { ...state, ...(hasCaught && { hasCaught }) }, events };
  },

  reseed(state, dice) {
    const battle = restore(snapshotIn(state), drawSeed(dice));
    redrawSecrets(battle);
    return stateOf(battle, trainersIn(state), state.seen);
  },
};
