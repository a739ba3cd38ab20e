// What a run sends home.
import { sum } from '../../core/numbers.ts';
import type { Run } from '../model.ts';

const FOR_A_BOSS = 10;
const MORE_PER_TIER = 0.25;

/**
 * The experience for each fight won, for each character. Later fights earn far more than early ones, and a run that
 * is given up counts only as far as its last boss, so that starting over and over earns nothing. A fight
 * that was handed over to the expert earns nothing either.
 */
export function experienceOf({ fights, scene, tier }: Run): number[] {
  const won = fights.filter((fight) => fight.won);
  const counted = scene.type === 'end' ? won : won.slice(0, won.findLastIndex(({ kind }) => kind === 'boss') + 1);
  return counted.map(({ kind, region, delegated }, index) =>
    delegated
      ? 0
      : Math.round((index + (kind === 'boss' ? FOR_A_BOSS * (region + 1) : 0)) * (1 + MORE_PER_TIER * (tier - 1))),
  );
}

export const totalExperience = (run: Run): number => sum(experienceOf(run));
