import { requireInteger } from '../core/validate.ts';
import { damageAt, LOWEST_ROLL, MAX_STAGE } from './damage.ts';
import { effectiveness, MOVES, speciesNamed } from './dex.ts';
import { openingChance } from './solver/choices.ts';
import { Table } from './solver/table.ts';

export { findSpecies } from './names.ts';

/** Damage at the lowest and the highest roll. The stages are those of the two stats that the move uses. */
export function damageRange(options: {
  attacker: string;
  defender: string;
  move: string;
  attackStage: number;
  defenseStage: number;
}): { min: number; max: number; effectiveness: number } {
  const attacker = speciesNamed(options.attacker, 'attacker');
  const defender = speciesNamed(options.defender, 'defender');
  const move = MOVES.find(({ name }) => name === options.move);
  if (!move) throw new RangeError(`move must be one that a Kanto species knows here, not ${String(options.move)}`);
  requireInteger('attackStage', options.attackStage, -MAX_STAGE, MAX_STAGE);
  requireInteger('defenseStage', options.defenseStage, -MAX_STAGE, MAX_STAGE);
  const attack = { ...options, attacker, defender, move };
  return { min: damageAt(attack, LOWEST_ROLL), max: damageAt(attack, 1), effectiveness: effectiveness(move, defender) };
}

/** The chance that `a`, as player 1, wins a classic battle with best play by both. A draw counts half. */
export function battleOdds(a: string, b: string): number {
  return openingChance(new Table([speciesNamed(a, 'a'), speciesNamed(b, 'b')]));
}
