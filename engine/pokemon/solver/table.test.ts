import { expect, test } from 'vitest';
import { bothSides, otherSide, type Pair } from '../../core/sides.ts';
import { damageChances, rawDamage } from '../damage.ts';
import { MOVES, SPECIES } from '../dex.ts';
import { firstMover } from '../rules.ts';
import type { Species } from '../species.ts';
import { afterEffect, attackOf, NO_STAGES } from '../stages.ts';
import { altered } from '../testing.ts';
import { openingChance } from './choices.ts';
import { countStates, Table, type Position } from './table.ts';

const moves = (...names: string[]) => names.map((name) => MOVES.find((move) => move.name === name)!);

/** Searches every move, with no pruning, in a battle that is a draw after `turns`. */
function plainSearch(species: Pair<Species>, turns: number) {
  const known = new Map<string, number>();
  function worth({ hp, stages, mover }: Position, left: number): number {
    if (hp[0] <= 0 || hp[1] <= 0) return hp[0] > 0 ? 1 : 0;
    if (left === 0) return 0.5;
    const key = [left, hp, stages.map(Object.values)].join();
    if (!known.has(key)) {
      const chances = species[mover].moves.map((move) => {
        const next = {
          mover: otherSide(mover),
          stages: move.effect ? afterEffect(stages, move.effect, mover) : stages,
        };
        return damageChances(rawDamage(attackOf(species, stages, mover, move))).reduce((sum, { damage, chance }) => {
          const after = bothSides((side) => hp[side] - (side === mover ? 0 : damage));
          return sum + chance * worth({ ...next, hp: after }, left - 1);
        }, 0);
      });
      known.set(key, (mover === 0 ? Math.max : Math.min)(...chances));
    }
    return known.get(key)!;
  }
  const hp = bothSides((side) => species[side].stats.hp);
  return worth({ hp, stages: [NO_STAGES, NO_STAGES], mover: firstMover(species) }, turns);
}

/** Against Onix this does 0 or 1 damage at power 13, by the roll. */
const feeble = (power: number) => ({ ...moves('Poison Sting')[0], power });

test.each<[string, Pair<Species>]>([
  ['hits that can do nothing', [altered('Onix', [feeble(13)], 3), altered('Onix', [feeble(13)], 3)]],
  [
    'such hits and a stage move',
    [altered('Onix', [feeble(13), ...moves('Focus Energy')], 3), altered('Onix', [feeble(13)], 4)],
  ],
  [
    'opposed stage moves',
    [altered('Rattata', moves('Headbutt', 'Focus Energy'), 44), altered('Eevee', moves('Tackle', 'Growl'), 93)],
  ],
])('agrees with a plain search on %s', (_name, species) => {
  expect(openingChance(new Table(species))).toBeCloseTo(plainSearch(species, 120), 9);
});

test('play that cannot end is worth a half', () => {
  const harmless = altered('Gastly', moves('Tackle', 'Harden'));
  expect(openingChance(new Table([harmless, harmless]))).toBe(0.5);
});

test('refuses the one mix of moves that it cannot solve exactly', () => {
  const [raiser, lowerer] = ['Focus Energy', 'Growl'].map((name) => altered('Onix', [feeble(13), ...moves(name)]));
  expect(() => new Table([raiser, lowerer])).toThrow('cannot mix');
});

test('every matchup is accepted and fits in a fifth of 512 MB, so none needs an estimate', () => {
  const sizes = SPECIES.flatMap((first, index) => SPECIES.slice(index).map((second) => countStates([first, second])));
  expect(Math.max(...sizes) * Float64Array.BYTES_PER_ELEMENT).toBeLessThan((512 * 2 ** 20) / 5);
});
