// A described position as the Lab's board shows it.
import type { Battle } from '@pkmn/sim';
import { seededDice } from '../../../core/dice.ts';
import { Refusal } from '../../../core/result.ts';
import { bothSides, otherSide, type Pair } from '../../../core/sides.ts';
import { blowsBetween } from '../compact/blows.ts';
import { positionOf } from '../compact/read.ts';
import type { Player, TeamState } from '../model.ts';
import { restore } from '../sim/battle.ts';
import { identityOf, stateOf, type TrainerIdentity } from '../sim/board.ts';
import { snapshotIn } from '../sim/rules.ts';
import { battleOf } from '../situation/build.ts';
import { situationOf } from '../situation/describe.ts';
import { membersOf, type Situation } from '../situation/model.ts';
import { situationProblems, unknownNames } from '../situation/problems.ts';
import { trainersIn } from '../trainers.ts';
import { view } from '../view.ts';
import { LAB_NAMES, type Inspected } from './model.ts';

/** Only a person's moves are previewed, which takes time. */
export function identitiesIn({ squads }: Situation, first: Player = 'expert'): Pair<TrainerIdentity> {
  return bothSides((side) =>
    identityOf({ name: LAB_NAMES[side], player: side === 0 ? first : 'expert' }, membersOf(squads[side])),
  );
}

/** Throws a Refusal if it names what does not exist. */
export function labBattle(situation: Situation): Battle {
  const [unknown] = unknownNames(situation);
  if (unknown) throw new Refusal('impossible', unknown);
  return battleOf(situation, seededDice(0));
}

export function situationIn(state: TeamState): Situation {
  if (state.result) throw new Refusal('over', 'The battle is over at that point. Go back a step.');
  const names = trainersIn(state).map(({ team }) => team.map(({ name }) => name));
  return situationOf(restore(snapshotIn(state)), names);
}

/** One that breaks a rule of ours is still shown where it can be, since another format's replay may reach it. */
export function inspect(situation: Situation): Inspected {
  const problems = situationProblems(situation, LAB_NAMES);
  if (unknownNames(situation).length > 0) return { problems, view: null, blows: [[], []] };
  const battle = labBattle(situation);
  const state = stateOf(battle, identitiesIn(situation), null);
  const position = positionOf(battle);
  const blows = bothSides((side) =>
    trainersIn(state)[side].team.map((user, from) =>
      trainersIn(state)[otherSide(side)].team.map((target, to) =>
        user.hp > 0 && target.hp > 0 ? blowsBetween(position, side, from, to) : [],
      ),
    ),
  );
  return { problems, view: view(state), winner: state.result?.winner, blows };
}
