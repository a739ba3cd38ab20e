import { seededDice } from '../../core/dice.ts';
import { freshFoes } from '../battle/foes.ts';
import type { FoeRun, Hero } from '../battle/model.ts';
import { rest } from '../character.ts';
import { forecaster, largestFit } from '../forecast/sizing.ts';
import type { Monsters } from '../monsters/model.ts';
import type { EnemyKind } from '../monsters/shipped.ts';
import { LIMITS } from '../tables.ts';
import { LAST_STOP, ROUTE } from './route.ts';

const RUNS = 300;
/** A party with less chance than this against one dragon finds it wounded, though never below `LEAST_DRAGON_HP`. */
const FAIR_CHANCE = 0.4;
const LEAST_DRAGON_HP = 10;
/** A party that can take more skeletons than this meets dragons, which keeps the line short. */
const MOST_SKELETONS = 10;

type Counts = Record<EnemyKind, number>;
const NOBODY: Counts = { dragon: 0, goblin: 0, skeleton: 0 };

const total = ({ dragon, goblin, skeleton }: Counts): number => dragon + goblin + skeleton;
const dragonWith = (hp: number): FoeRun[] => [{ kind: 'dragon', hp, count: 1 }];

/**
 * Adds as many enemies to `start` as still fit, the largest first, so that goblins make the fine adjustment.
 * Of the skeletons that would fit, only `skeletonShare` are taken. It gives at least one enemy.
 */
function fillEncounter(start: Counts, skeletonShare: number, fits: (counts: Counts) => boolean): Counts {
  const counts = { ...start };
  const room = (kind: EnemyKind): number =>
    largestFit(LIMITS.enemies - total(counts), (more) => fits({ ...counts, [kind]: counts[kind] + more }));
  let skeletons = room('skeleton');
  if (skeletons > MOST_SKELETONS || total(counts) + skeletons === LIMITS.enemies) {
    counts.dragon += room('dragon');
    skeletons = room('skeleton');
  }
  counts.skeleton += Math.round(skeletons * skeletonShare);
  counts.goblin += room('goblin');
  return total(counts) > 0 ? counts : { ...NOBODY, goblin: 1 };
}

/** Sized for the party as if rested, so that wounds make it harder and healing makes it easier. */
export function planEncounter(heroes: Hero[], monsters: Monsters, stop: number, seed: number): FoeRun[] {
  const dice = seededDice(seed);
  const rested = heroes.map(({ now }) => rest(now));
  const forecast = forecaster(rested, monsters, dice, RUNS);
  const lineOf = (counts: Counts): FoeRun[] =>
    freshFoes(
      Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? { kind, count } : [])),
      monsters,
    );
  const fits = (counts: Counts): boolean => {
    const { winRate, healthLeft } = forecast(lineOf(counts));
    return winRate >= ROUTE[stop].win && healthLeft >= ROUTE[stop].health;
  };
  if (stop < LAST_STOP) return lineOf(fillEncounter(NOBODY, 0.25 + dice.fraction() * 0.5, fits));

  const isFair = (hp: number): boolean => forecast(dragonWith(hp)).winRate >= FAIR_CHANCE;
  if (isFair(monsters.dragon.hp)) return lineOf(fillEncounter({ ...NOBODY, dragon: 1 }, 1, fits));
  return dragonWith(Math.max(LEAST_DRAGON_HP, largestFit(monsters.dragon.hp, isFair)));
}
