// The party's side of a round: which dice can go where, and placing them.
import { PARTY_SIZE, POTION_HEALS } from '../content/numbers.ts';
import { heal, perform } from './effects.ts';
import type { Field, Setting } from './field.ts';
import type { Skill } from './kit.ts';
import { NOBODY, TURN, type Fight, type Placing, type HeroAction, type Unit } from './model.ts';

const bitOf = ({ quick }: Skill, slot: number): number => (quick ? 1 << slot : TURN);

/** Whether the hero could use the skill now, given the right die. */
export function isReady(hero: Unit, skill: Skill, slot: number, withOwnDie = false): boolean {
  const isFree = (withOwnDie && !skill.quick) || (hero.used & bitOf(skill, slot)) === 0;
  return isFree && hero.hp > skill.price && (slot === 0 || hero.bound === 0);
}

function twinOf({ dice, owners }: Fight, die: number): number {
  for (let other = owners.length; other < dice.length; other++)
    if (other !== die && dice[other] === dice[die]) return other;
  return NOBODY;
}

/** Adds the ways in which one hero can use one die. */
export function addPlacings(found: HeroAction[], { kit }: Setting, fight: Fight, hero: number, die: number): void {
  const { units, dice, owners } = fight;
  const isOwn = die < owners.length;
  if (isOwn && owners[die] !== hero) return;
  const skills = kit.skills[hero];
  for (let slot = 0; slot < skills.length; slot++) {
    const skill = skills[slot];
    if (!skill.byFace[dice[die]] || !isReady(units[hero], skill, slot, isOwn)) continue;
    if (skill.pair && (isOwn || twinOf(fight, die) === NOBODY)) continue;
    const { aim } = skill;
    const first = aim === 'enemy' ? PARTY_SIZE : aim === 'none' ? hero : 0;
    const end = aim === 'enemy' ? units.length : aim === 'none' ? hero + 1 : PARTY_SIZE;
    for (let target = first; target < end; target++)
      if (units[target].hp > 0 || aim === 'anyHero') found.push({ type: 'place', die, hero, slot, target });
  }
}

/** With `distinct`, only the first die of each face is tried. */
export function placingsOf(setting: Setting, fight: Fight, distinct = false): Placing[] {
  const found: Placing[] = [];
  const { dice, owners } = fight;
  for (let die = 0; die < dice.length; die++) {
    if (dice[die] === 0 || (distinct && die >= owners.length && dice.indexOf(dice[die], owners.length) < die)) continue;
    for (let hero = 0; hero < PARTY_SIZE; hero++) addPlacings(found, setting, fight, hero, die);
  }
  return found;
}

/** A potion also wakes a hero who has fallen. */
export function potionsOf({ units, potions, drank }: Fight): HeroAction[] {
  const found: HeroAction[] = [];
  for (let hero = 0; hero < PARTY_SIZE && potions > 0 && !drank; hero++)
    if (units[hero].hp < units[hero].max) found.push({ type: 'potion', hero });
  return found;
}

/** All that can be played on the dice as they lie. */
export function playsOf(setting: Setting, fight: Fight, distinct = false): HeroAction[] {
  return [...placingsOf(setting, fight, distinct), ...potionsOf(fight)];
}

export const potionStrength = ({ kit }: Setting): number => Math.max(1, POTION_HEALS + kit.bonus.potion);

export function play(field: Field, chosen: HeroAction): void {
  const { fight, setting } = field;
  if (chosen.type === 'potion') {
    fight.potions--;
    fight.drank = true;
    return heal(field, chosen.hero, potionStrength(setting));
  }
  const { die, hero, slot, target } = chosen;
  const { dice, units } = fight;
  const skill = setting.kit.skills[hero][slot];
  const face = dice[die];
  // One that splits gives its place to another.
  const victim = units[target];
  const isOwn = die < fight.owners.length;
  const dealtBefore = units[hero].tally;
  if (skill.pair) dice[twinOf(fight, die)] = 0;
  if (!skill.keepsDie) dice[die] = 0;
  if (isOwn && !skill.keepsDie) units[hero].own = 0;
  if (!isOwn || skill.quick) units[hero].used |= bitOf(skill, slot);
  for (const effect of skill.byFace[face] ?? []) {
    const isMoot = effect.ifKills ? victim.hp > 0 : effect.to === 'target' && units[target] !== victim;
    if (!isMoot) perform(field, effect, hero, target, die, face);
  }
  fight.hardest = Math.max(fight.hardest, units[hero].tally - dealtBefore);
}
