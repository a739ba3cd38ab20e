import { sumBy } from '../../core/numbers.ts';
import { capped, heal } from '../character.ts';
import { rollPotion } from '../inventory.ts';
import type { Monsters } from '../monsters/model.ts';
import { POTION_KINDS, type Potion } from '../tables.ts';
import { isStanding, type Field } from './field.ts';
import type { Hero, PotionAction } from './model.ts';

/** An encounter of this worth gives one search, and each doubling of it one more. */
const WORTH_OF_A_SEARCH = 400;
const FINDS: Record<number, Potion | undefined> = {
  4: 'small health potion',
  5: 'small health potion',
  6: 'large health potion',
};

/** Each way in which `user` can give one of their potions to someone who is hurt. */
export function potionActions(heroes: Hero[], user: number): PotionAction[] {
  const held = isStanding(heroes[user]) ? POTION_KINDS.filter((potion) => heroes[user].potions[potion] > 0) : [];
  return heroes.flatMap(({ now }, target) =>
    now.hp < now.maxHp ? held.map((potion): PotionAction => ({ type: 'potion', potion, user, target })) : [],
  );
}

export function usePotion(field: Field, action: PotionAction): void {
  givePotion(field, action, rollPotion(action.potion, field.heroes[action.user].now.class, field.dice));
}

export function givePotion({ heroes, events }: Field, { potion, user, target }: PotionAction, healing: number): void {
  const giver = heroes[user];
  const drinker = heroes[target];
  const before = drinker.now.hp;
  drinker.now = heal(drinker.now, healing);
  giver.potions = { ...giver.potions, [potion]: giver.potions[potion] - 1 };
  giver.potionsUsed++;
  const { name: heroName, hp } = drinker.now;
  const userName = giver.now.name;
  events.push({ type: 'potion', potion, user, userName, hero: target, heroName, healed: hp - before, hp });
}

export function withPotion(hero: Hero, potion: Potion): Hero {
  const potions = { ...hero.potions, [potion]: capped(hero.potions[potion] + 1) };
  return { ...hero, potions, potionsFound: hero.potionsFound + 1 };
}

export function searchesAfter(foes: { kind: string }[], monsters: Monsters): number {
  const worth = sumBy(foes, ({ kind }) => monsters[kind].hp * monsters[kind].experience);
  return 1 + Math.max(0, Math.floor(Math.log2(worth / WORTH_OF_A_SEARCH)));
}

/** Each find goes to the standing character who has the fewest of its kind. */
export function searchForPotions({ heroes, foes, monsters, events, dice }: Field): void {
  for (let searches = searchesAfter(foes, monsters); searches > 0; searches--) {
    const potion = FINDS[dice.roll(6)];
    if (!potion) continue;
    const [finder] = heroes.filter(isStanding).sort((a, b) => a.potions[potion] - b.potions[potion]);
    const hero = heroes.indexOf(finder);
    heroes[hero] = withPotion(finder, potion);
    events.push({ type: 'loot', hero, heroName: finder.now.name, potion });
  }
}
