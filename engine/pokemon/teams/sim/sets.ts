// Between our members and the simulator's sets.
import { TeamGenerators } from '@pkmn/randoms';
import type { PokemonSet } from '@pkmn/sim';
import type { Dice } from '../../../core/dice.ts';
import { BEST_EVS, BEST_IVS, type Member } from '../team.ts';
import { dex, drawSeed } from './battle.ts';

export function setOf({ species, nickname, level, moves, evs, ivs }: Member): PokemonSet {
  const unused = { item: '', ability: 'No Ability', nature: '', gender: '' };
  const training = { evs: { ...(evs ?? BEST_EVS) }, ivs: { ...(ivs ?? BEST_IVS) } };
  return { name: nickname, species, level, moves: [...moves], ...training, ...unused };
}

/** Six Pokémon from Showdown's Random Battle, where weaker species get higher levels. */
export function randomTeam(dice: Dice): Member[] {
  return TeamGenerators.getTeamGenerator('gen1randombattle', drawSeed(dice))
    .getTeam()
    .map(({ species, level, moves, evs, ivs }) => {
      return { species, nickname: '', level, moves: moves.map((move) => dex.moves.get(move).name), evs, ivs };
    });
}
