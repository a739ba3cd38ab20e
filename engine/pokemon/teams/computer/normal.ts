import type { Move, Pokemon, Side as SimSide } from '@pkmn/sim';
import { bestBy } from '../../../core/numbers.ts';
import type { TeamAction } from '../model.ts';
import { placeOf } from '../sim/battle.ts';
import { choicesOf, menuOf } from '../sim/choices.ts';
import { meanDamage, usableMoves } from './damage.ts';

function force(user: Pokemon, move: Move, mayExplode: boolean): number {
  if (move.selfdestruct && !mayExplode) return -1;
  const target = user.side.foe.active[0];
  // Of two moves that both knock out, the one that spares its user.
  return meanDamage(user, target, move, target.hp || target.maxhp) - (move.selfdestruct ? 0.5 : 0);
}

/** The move that does the most damage on average or, when it must switch, the Pokémon that has such a move. */
export function hardestHit(side: SimSide, mayExplode = true): TeamAction {
  const choices = choicesOf(side);
  const moves = choices.filter((choice) => choice.type === 'move');
  if (moves.length === 1) return moves[0];
  return bestBy(moves.length > 0 ? moves : choices, (choice) => {
    if (choice.type === 'move') {
      return force(side.active[0], side.battle.dex.moves.get(menuOf(side)[choice.slot].id), mayExplode);
    }
    const [reserve] = side.pokemon.filter((pokemon) => placeOf(pokemon) === choice.to);
    return Math.max(...usableMoves(reserve).map((move) => force(reserve, move, mayExplode)));
  });
}
