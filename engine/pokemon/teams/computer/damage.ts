// Asks the simulator what a move would do. Only ever used on a copy of the battle.
import { PRNG, type Move, type Pokemon } from '@pkmn/sim';

/** Dice that always land in the middle, and note the odds of the critical hit that they were asked about. */
class MiddleDice extends PRNG {
  critical = false;
  criticalChance = 0;

  override random(from = 1, to?: number): number {
    return Math.floor(to === undefined ? from / 2 : (from + to) / 2);
  }

  override randomChance(numerator: number, denominator: number): boolean {
    this.criticalChance = numerator / denominator;
    return this.critical;
  }
}

const middle = new MiddleDice('0,0,0,0');

function canLand({ id, category }: Move, target: Pokemon): boolean {
  if (category === 'Status' || id === 'counter' || id === 'bide') return false;
  return id !== 'dreameater' || target.status === 'slp';
}

/** The mean damage of one use, counting misses and critical hits, and counting no more than `most` from any hit. */
export function meanDamage(user: Pokemon, target: Pokemon, move: Move, most: number): number {
  if (!canLand(move, target)) return 0;
  const { battle } = user;
  const hits = Array.isArray(move.multihit) ? 3 : (move.multihit ?? 1);
  const damage = (critical: boolean): number => {
    middle.critical = critical;
    const dealt = battle.actions.getDamage(user, target, { ...move, hit: 0 } as never, true);
    return Math.min(most, hits * (dealt || 0));
  };
  const { prng, log } = battle;
  Object.assign(battle, { prng: middle, log: [] });
  middle.criticalChance = 0;
  const plain = damage(false);
  const mean = plain + middle.criticalChance * (damage(true) - plain);
  Object.assign(battle, { prng, log });
  return move.accuracy === true ? mean : (mean * move.accuracy) / 100;
}

export function usableMoves({ moveSlots, battle }: Pokemon): Move[] {
  const ids = moveSlots.filter(({ pp }) => pp > 0).map(({ id }) => id);
  return (ids.length > 0 ? ids : ['struggle']).map((id) => battle.dex.moves.get(id));
}
