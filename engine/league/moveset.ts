// Chooses good moves for those who do not want to.
import type { Species } from '@pkmn/sim';
import { bestBy } from '../core/numbers.ts';
import { MOVES, moveNumber, type Move } from '../pokemon/teams/compact/moves.ts';
import { aim } from '../pokemon/teams/search/matchups.ts';
import { dex } from '../pokemon/teams/sim/battle.ts';
import { MAX_MOVES } from '../pokemon/teams/team.ts';

/** What a move is worth where its power does not say, on the scale of power. Any other such move is worth little. */
// prettier-ignore
const WORTH: Record<string, number> = {
  spore: 130, sleeppowder: 100, lovelykiss: 100, hypnosis: 80, sing: 70, amnesia: 100, recover: 90, softboiled: 90,
  thunderwave: 85, stunspore: 65, glare: 65, swordsdance: 70, confuseray: 60, leechseed: 50, toxic: 45, growth: 35,
  reflect: 30, poisonpowder: 25, supersonic: 22, rest: 20, agility: 20, screech: 20, sandattack: 15, transform: 15,
  seismictoss: 65, nightshade: 65, superfang: 60, psywave: 35, bide: 12, rage: 8, dreameater: 30, selfdestruct: 28,
  explosion: 35,
};
const LITTLE = 6;
/** The power that does about one HP for each level. */
const POWER_OF_A_LEVEL = 65;
const FIXED_DAMAGE: Record<string, number> = { sonicboom: 20, dragonrage: 40 };
/** What is left of a move's worth for each one like it that is already chosen. */
const REPEAT = 0.35;
/** Whoever spent a machine expects to see its move. */
const TAUGHT = 1.3;

function worthOf(move: Move, { types, baseStats }: Species, level: number): number {
  if (move.id in WORTH) return WORTH[move.id];
  if (move.id in FIXED_DAMAGE) return (POWER_OF_A_LEVEL * FIXED_DAMAGE[move.id]) / level;
  if (!move.isAttack || move.isFixed) return LITTLE;
  const strength = (move.isSpecial ? baseStats.spa : baseStats.atk) / Math.max(baseStats.spa, baseStats.atk);
  const sameType = types.includes(dex.moves.get(move.id).type) ? 1.5 : 1;
  const pace = move.charges ? 0.6 : move.recharges || move.thrashes ? 0.65 : move.traps ? 2 : 1;
  const force = move.power * (move.hits || 3) * (move.oftenCritical ? 1.7 : 1) * (1 - move.recoil / 2);
  return force * aim(move) * strength * sameType * pace;
}

/** Attacks are alike by type, moves that leave a status are alike, and so are all the rest. */
function kindOf({ isAttack, isFixed, type, status }: Move): string {
  if (isAttack) return isFixed ? 'fixed' : `type ${type}`;
  return status ? 'status' : 'other';
}

/** Up to four of `known`, the best attack first, and then those that add most to it. */
export function goodMoves(
  species: Species,
  level: number,
  known: string[],
  taught: string[],
  isLegal: (moves: string[]) => boolean,
): string[] {
  let left = known.map((name) => {
    const move = MOVES[moveNumber(dex.moves.get(name).id)];
    return { name, move, worth: worthOf(move, species, level) * (taught.includes(name) ? TAUGHT : 1) };
  });
  const chosen: typeof left = [];
  while (chosen.length < MAX_MOVES && left.length > 0) {
    const best = bestBy(left, ({ move, worth }) => {
      if (chosen.length === 0) return move.isAttack ? worth : 0;
      return worth * REPEAT ** chosen.filter((other) => kindOf(other.move) === kindOf(move)).length;
    });
    left = left.filter((other) => other !== best);
    if (isLegal([...chosen, best].map(({ name }) => name))) chosen.push(best);
  }
  return chosen.map(({ name }) => name);
}
