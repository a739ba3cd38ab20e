import { seededDice } from '../../core/dice.ts';
import { freshFoes } from '../battle/foes.ts';
import type { FoeRun, Hero } from '../battle/model.ts';
import { rest } from '../character.ts';
import { fillEncounter, forecaster, largestFit, lineOf, NOBODY } from '../forecast/sizing.ts';
import { ENEMIES } from '../tables.ts';
import { LAST_STOP, ROUTE } from './route.ts';

const RUNS = 300;
/** A party with less chance than this against one dragon finds it wounded, though never below `LEAST_DRAGON_HP`. */
const FAIR_CHANCE = 0.4;
const LEAST_DRAGON_HP = 10;

const dragonWith = (hp: number): FoeRun[] => [{ kind: 'dragon', hp, count: 1 }];

/** Sized for the party as if rested, so that wounds make it harder and healing makes it easier. */
export function planEncounter(heroes: Hero[], stop: number, seed: number): FoeRun[] {
  const dice = seededDice(seed);
  const rested = heroes.map(({ now }) => rest(now));
  const forecast = forecaster(rested, dice, RUNS);
  const fits = (line: FoeRun[]): boolean => {
    const { winRate, healthLeft } = forecast(line);
    return winRate >= ROUTE[stop].win && healthLeft >= ROUTE[stop].health;
  };
  if (stop < LAST_STOP) return freshFoes(lineOf(fillEncounter(NOBODY, 0.25 + dice.fraction() * 0.5, fits)));

  const isFair = (hp: number): boolean => forecast(dragonWith(hp)).winRate >= FAIR_CHANCE;
  if (isFair(ENEMIES.dragon.hp)) return freshFoes(lineOf(fillEncounter({ ...NOBODY, dragon: 1 }, 1, fits)));
  return dragonWith(Math.max(LEAST_DRAGON_HP, largestFit(ENEMIES.dragon.hp, isFair)));
}
