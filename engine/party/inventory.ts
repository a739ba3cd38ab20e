import type { Dice } from '../core/dice.ts';
import { sumBy } from '../core/numbers.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import { formatNumber } from '../core/words.ts';
import { capped, heal, type Character } from './character.ts';
import { formatSheet } from './sheet/format.ts';
import { knownItem, readItemName } from './sheet/names.ts';
import { LIMITS, POTIONS, type CharacterClass, type Potion } from './tables.ts';

export function isPotion(item: string): item is Potion {
  return Object.hasOwn(POTIONS, item);
}

export function countOf({ inventory }: Character, item: string): number {
  return inventory.find((line) => line.item === item)?.count ?? 0;
}

/** A count of 0 removes the line; a new item goes last. */
export function withCount(character: Character, item: string, count: number): Character {
  const lines = countOf(character, item) > 0 ? character.inventory : [...character.inventory, { item, count }];
  const inventory = lines.map((line) => (line.item === item ? { item, count } : line)).filter((line) => line.count > 0);
  return { ...character, inventory };
}

/** Earlier releases took "small health potions" for another item, which healed nothing. This adds such lines to the real one. */
export function mendKnownItems(character: Character): Character {
  const counts = new Map<string, number>();
  for (const { item, count } of character.inventory) {
    const name = knownItem(item) ?? item;
    counts.set(name, capped(count + (counts.get(name) ?? 0)));
  }
  return { ...character, inventory: [...counts].map(([item, count]) => ({ item, count })) };
}

export function fitsSheet(character: Character): boolean {
  const sheetBytes = new TextEncoder().encode(formatSheet(character)).length;
  return character.inventory.length <= LIMITS.itemKinds && sheetBytes <= LIMITS.sheetBytes;
}

export function addItem(character: Character, typed: string, count: number): Result<Character> {
  const item = readItemName(typed);
  if (!item.ok) return item;
  const total = countOf(character, item.value) + count;
  if (!Number.isInteger(count) || count < 1 || total > LIMITS.number) {
    return fail('item-count', `A character carries 1 to ${formatNumber(LIMITS.number)} of an item, in whole numbers.`);
  }
  const stocked = withCount(character, item.value, total);
  if (!fitsSheet(stocked)) {
    return fail('inventory-full', `${character.name}'s sheet has no room for another kind of item.`);
  }
  return ok(stocked);
}

export function removeItem(character: Character, item: string, count: number): Result<Character> {
  const held = countOf(character, item);
  if (held < count) return fail('item-missing', `${character.name} has ${held || 'no'} ${quote(item)}.`);
  return ok(withCount(character, item, held - count));
}

/** The HP that a potion offers, before the drinker's maximum is considered. */
export function rollPotion(potion: Potion, user: CharacterClass, dice: Dice): number {
  const bonus: number = user === 'cleric' ? POTIONS[potion].clericBonus : 0;
  return bonus + sumBy(POTIONS[potion].dice, (sides) => dice.roll(sides));
}

/** As in "d20+d6+12". */
export function potionDice(potion: Potion, user: CharacterClass): string {
  const { dice, clericBonus } = POTIONS[potion];
  return [...dice.map((sides) => `d${sides}`), ...(user === 'cleric' ? [clericBonus] : [])].join('+');
}

export function potionRange(potion: Potion, user: CharacterClass): { least: number; most: number } {
  const showing = (roll: Dice['roll']): number => rollPotion(potion, user, { roll, fraction: () => 0 });
  return { least: showing(() => 1), most: showing((sides) => sides) };
}

export function useItem(character: Character, item: string, dice: Dice): Result<Character> {
  const used = removeItem(character, item, 1);
  if (!used.ok || !isPotion(item)) return used;
  if (character.hp === character.maxHp) {
    return fail('full-health', `${character.name} is at full health, and keeps the potion.`);
  }
  return ok(heal(used.value, rollPotion(item, character.class, dice)));
}

/** Undoes removing or using up an item: it returns to its place in the pack, if its line has gone. */
export function putBack(character: Character, item: string, count: number, place: number): Result<Character> {
  const stocked = addItem(character, item, count);
  if (!stocked.ok || countOf(character, item) > 0) return stocked;
  const { inventory } = stocked.value;
  return ok({ ...character, inventory: character.inventory.toSpliced(place, 0, inventory[inventory.length - 1]) });
}
