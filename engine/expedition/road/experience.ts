// What a run sends home.
import { sum } from '../../core/numbers.ts';
import { gainExperience, isDueLevel, levelUp, type Character } from '../../party/character.ts';
import type { Run } from '../model.ts';

const FOR_A_BOSS = 10;
const MORE_PER_TIER = 0.25;

/**
 * The experience for each fight won, for each character. Later fights earn far more than early ones, and a run that
 * is given up counts only as far as its last boss, so that starting over and over earns nothing.
 */
function experienceOf({ fights, scene, tier }: Run): number[] {
  const won = fights.filter((fight) => fight.won);
  const counted = scene.type === 'end' ? won : won.slice(0, won.findLastIndex(({ kind }) => kind === 'boss') + 1);
  return counted.map(({ kind, region }, index) =>
    Math.round((index + (kind === 'boss' ? FOR_A_BOSS * (region + 1) : 0)) * (1 + MORE_PER_TIER * (tier - 1))),
  );
}

export const totalExperience = (run: Run): number => sum(experienceOf(run));

/** Levels come as they do in battle, after each gain. */
export function bringHome(character: Character, run: Run): Character {
  return experienceOf(run)
    .filter((gain) => gain > 0)
    .reduce((home, gain) => {
      const gained = gainExperience(home, gain);
      return isDueLevel(gained) ? levelUp(gained) : gained;
    }, character);
}
