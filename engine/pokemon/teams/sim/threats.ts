// What the known attacks of the other side's Pokémon would do to each of one's own.
import type { Battle } from '@pkmn/sim';
import { otherSide, type Side } from '../../../core/sides.ts';
import { blowsBetween } from '../compact/blows.ts';
import { STAGE_FACTORS } from '../compact/conditions.ts';
import * as at from '../compact/layout.ts';
import { positionOf } from '../compact/read.ts';
import type { TeamState, Threat } from '../model.ts';
import { BEST_EVS, BEST_IVS } from '../team.ts';
import { placeOf } from './battle.ts';

const rounded = (share: number): number => Math.round(Math.min(1, share) * 1000) / 1000;

/** By own place. A hidden Pokémon is taken to have the highest DVs and EVs, and only the moves that it has shown. */
export function threatsTo(battle: Battle, side: Side, seen: TeamState['seen']): Threat[][] {
  const [foe] = battle.sides[otherSide(side)].active;
  const position = positionOf(battle);
  const { state, active, foe: own } = position.trainers[otherSide(side)];
  const shown = seen?.[otherSide(side)].find(({ place }) => place === placeOf(foe))?.moves;
  if (shown && !foe.transformed) {
    const best = battle.spreadModify(foe.baseSpecies.baseStats, { ...foe.set, evs: BEST_EVS, ivs: BEST_IVS });
    active[at.ATTACK] = best.atk;
    active[at.SPECIAL] = best.spa;
    for (const stat of [at.ATTACK, at.SPECIAL])
      state[stat] = Math.min(999, active[stat] * STAGE_FACTORS[state[at.STAGES + stat] + 6]);
    if (foe.status === 'brn') state[at.ATTACK] >>= 1;
  }
  return own.team.slice(0, battle.sides[side].pokemon.length).map((target, place) => {
    if (foe.hp === 0 || target[at.HP] === 0) return [];
    return blowsBetween(position, otherSide(side), placeOf(foe), place)
      .filter(({ move }) => foe.transformed || (shown?.includes(move) ?? true))
      .map(({ move, plain, critical, criticalChance, knockOuts }) => {
        const [least, most] = (criticalChance > 0.5 ? critical : plain).map((hp) => rounded(hp / target[at.MAX_HP]));
        return { move, least, most, knockOut: rounded(knockOuts[0]) };
      })
      .sort((a, b) => b.most - a.most || (a.move < b.move ? -1 : 1));
  });
}
