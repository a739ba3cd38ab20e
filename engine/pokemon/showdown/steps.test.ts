import { expect, it } from 'vitest';
import { seededDice } from '../../core/dice.ts';
import * as at from '../teams/compact/layout.ts';
import { positionOf } from '../teams/compact/read.ts';
import { ladderTeam } from '../teams/ladder/complete.ts';
import { roundsOf } from '../teams/review/rounds.ts';
import { selfPlay } from '../teams/self-play.ts';
import { restore } from '../teams/sim/battle.ts';
import { snapshotIn } from '../teams/sim/rules.ts';
import { battleOf } from '../teams/situation/build.ts';
import { situationOf } from '../teams/situation/describe.ts';
import { team } from '../teams/testing.ts';
import { trainersIn } from '../teams/trainers.ts';
import { readReplay, recordOf } from './open.ts';
import { showdownLog } from './write-log.ts';

const QUIRKY = [
  team(
    'Dragonite, Wrap, Agility, Thunder Wave, Hyper Beam; Slowbro, Amnesia, Rest, Disable, Skull Bash; ' +
      'Mew, Transform, Mimic, Substitute, Reflect',
  ),
  team(
    'Venusaur, Toxic, Leech Seed, Sleep Powder, Swords Dance; Nidoking, Thrash, Rage, Fire Blast, Bide; ' +
      'Golbat, Haze, Confuse Ray, Mega Drain, Screech',
  ),
];

/** All that a player could see of a battle. Pokémon are sorted, since a replay numbers them as they appear. */
function visible(battle) {
  return positionOf(battle).trainers.map(({ state, team, active }) => {
    const present = [at.SUBSTITUTE, at.CONFUSION_LEFT, at.THRASH_MOVE, at.BIDE_LEFT, at.DISABLE_LEFT, at.TOXIC];
    const flags = [at.REFLECT, at.SEEDED, at.RECHARGING, at.CHARGING, at.OUT_OF_REACH, at.TRANSFORMED];
    const standing = (one) => [one[at.MAX_HP], one[at.HP], one[at.STATUS], one[at.SLEPT]].join();
    const out = {
      stats: [...state.subarray(0, at.PP), ...state.subarray(at.STAGES, at.SUBSTITUTE)],
      effects: [...present.map((field) => state[field] > 0), ...flags.map((field) => state[field])],
    };
    return { team: team.map(standing).sort(), ...(active[at.HP] > 0 && out) };
  });
}

const ladderPair = (seed) => [0, 1].map((side) => ladderTeam(seededDice(2 * seed + side)));

it.each([
  [1, QUIRKY],
  [2, QUIRKY],
  [3, QUIRKY],
  [4, ladderPair(4)],
])(
  'builds every position of battle %d again, from its log and from its description',
  (seed, teams) => {
    const played = [];
    for (const step of selfPlay(['easy', 'easy'], seed, { teams })) if (played.push(step) > 140) break;
    const read = readReplay(showdownLog(played));
    const known = teams.map((members) => ({ source: 'file', members }));
    const { steps } = recordOf({ ...read, options: { ...read.options, known } });
    const rounds = roundsOf(played);
    expect(steps).toHaveLength(rounds.length + 1);
    rounds.forEach(({ state }, index) => {
      const real = restore(snapshotIn(state));
      const names = trainersIn(state).map(({ team }) => team.map(({ name }) => name));
      const built = [steps[index].state.situation, situationOf(real, names)].map((one) => battleOf(one, seededDice(0)));
      for (const battle of built) expect(visible(battle), `turn ${state.turn}`).toEqual(visible(real));
      expect(built[0].turn).toBe(state.turn);
    });
  },
  60_000,
);
