import { pick, type Dice } from '../../core/dice.ts';
import { capitalize } from '../../core/words.ts';
import type { Hero } from '../battle/model.ts';
import { withPotion } from '../battle/potions.ts';
import { capped, heal, missChance, type Combatant } from '../character.ts';
import { CLASS_TRAITS, POTION_KINDS, type Stat } from '../tables.ts';
import type { Reward } from './model.ts';

const VIGOUR = 4;

/** A stat that does something for this character in a fight. */
function usefulStat(character: Combatant, dice: Dice): Stat {
  const { dieStat } = CLASS_TRAITS[character.class];
  return missChance(character) > 0 ? pick(dice, ['dexterity', dieStat] as const) : dieStat;
}

/** Always a rest, some potions, and something that one character keeps for good. */
export function drawOffers(heroes: Hero[], dice: Dice): Reward[] {
  const chosen = pick(dice, heroes);
  const who = { hero: heroes.indexOf(chosen), heroName: chosen.now.name };
  const lasting: Reward =
    dice.fraction() < 2 / 3 ? { kind: 'stat', ...who, stat: usefulStat(chosen.now, dice) } : { kind: 'vigour', ...who };
  return [{ kind: 'rest' }, { kind: 'potions', potion: pick(dice, POTION_KINDS) }, lasting];
}

export function grant(heroes: Hero[], reward: Reward): Hero[] {
  return heroes.map((hero, index) => {
    const { now } = hero;
    if (reward.kind === 'rest') return { ...hero, now: heal(now, Math.ceil(now.maxHp / 2)) };
    if (reward.kind === 'potions') {
      const stocked = withPotion(hero, reward.potion);
      return reward.potion === 'small health potion' ? withPotion(stocked, reward.potion) : stocked;
    }
    if (reward.hero !== index) return hero;
    if (reward.kind === 'vigour') return { ...hero, now: heal({ ...now, maxHp: capped(now.maxHp + VIGOUR) }, VIGOUR) };
    return { ...hero, now: { ...now, stats: { ...now.stats, [reward.stat]: capped(now.stats[reward.stat] + 1) } } };
  });
}

export function describeReward(reward: Reward): { title: string; text: string } {
  switch (reward.kind) {
    case 'rest':
      return { title: 'A rest', text: 'Everyone wakes and regains half of their full health.' };
    case 'potions':
      return reward.potion === 'small health potion'
        ? { title: 'Small potions', text: 'Everyone gets two small health potions.' }
        : { title: 'Large potions', text: 'Everyone gets a large health potion.' };
    case 'stat':
      return { title: 'Training', text: `${reward.heroName} gains 1 ${capitalize(reward.stat)}, for good.` };
    case 'vigour':
      return { title: 'Vigour', text: `${reward.heroName} gains ${VIGOUR} maximum HP, for good.` };
  }
}
