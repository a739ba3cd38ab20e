// What a party can do, worked out once from its sheets, abilities and relics, so that playing a die looks nothing up.
import { ABILITIES, statBonus, type Use } from '../content/abilities.ts';
import { EFFECTS, FACES, idsOf, type Aim, type Effect, type Lasting } from '../content/effects.ts';
import { BONUSES, type Bonus, type Filter, type Moment, type Perk } from '../content/perks.ts';
import { RACE_TRAITS, RELICS } from '../content/relics.ts';
import { trained, WAYS, type SkillId } from '../content/ways.ts';
import type { Hero, Party } from '../road/model.ts';
import { NOBODY } from './model.ts';

/** An effect with its amount settled. */
export interface SettledEffect extends Required<Omit<Effect, 'base' | 'perPip' | 'plus'>> {
  amount: number;
  plus: Effect['plus'];
  /** It comes from a relic or a race, so that it is not the hero's own blow. */
  added: boolean;
}

export interface Skill {
  id: SkillId;
  name: string;
  pair: boolean;
  quick: boolean;
  keepsDie: boolean;
  /** Whom the player picks. */
  aim: Aim;
  /** The health that it costs. */
  price: number;
  /** By face; null for a face that it does not take. */
  byFace: (SettledEffect[] | null)[];
}

export interface Kit {
  names: string[];
  /** By hero and slot. */
  skills: Skill[][];
  /** `owner` is NOBODY for a relic. */
  moments: Record<Moment, { owner: number; effect: SettledEffect }[]>;
  bonus: Record<Bonus, number>;
  /** What each side of a die shows. */
  faces: number[];
  /** The effects that stay for the whole fight when the party gives them. */
  lasts: Lasting[];
}

/** An attack die of this many sides deals exactly the face. */
const PLAIN_ATTACK_DIE = 20;

function strikeOf({ attackDie, missChance }: Hero): Use {
  const misses = Math.round((missChance * FACES.length) / 100);
  // Amounts round up, so taking off just under a half rounds to the nearest.
  const blow: Effect = { kind: 'damage', to: 'target', base: -0.499, perPip: attackDie / PLAIN_ATTACK_DIE };
  return { name: 'Strike', faces: FACES.slice(misses), effects: [blow] };
}

export function settle(effect: Effect, face = 0, extra = 0, added = true): SettledEffect {
  const { kind, to, base = 0, perPip = 0, plus, times = 1, carries = false, pierces = false, ifKills = false } = effect;
  const amount = kind === 'pay' ? Math.max(1, base - extra) : Math.ceil(base + perPip * face) + extra;
  // Stored as a float, the amount would make every unit's numbers floats too, and the search three times slower.
  return { kind, to, amount: amount | 0, plus, times, carries, pierces, ifKills, added };
}

function useOf(hero: Hero, id: SkillId): Use {
  const use = id === 'strike' ? strikeOf(hero) : ABILITIES[id];
  const way = hero.ways[id];
  return way === undefined ? use : trained(use, WAYS[id][way]);
}

function skillOf(hero: Hero, id: SkillId, perks: Perk[], bonus: Kit['bonus']): Skill {
  const { name, faces, effects, pair = false, quick = false, keepsDie = false } = useOf(hero, id);
  const strength = hero.mastery + (id === 'strike' ? 0 : statBonus(hero.stats[ABILITIES[id].stat]));
  const ownEffects = (face: number): SettledEffect[] =>
    effects.map((effect, index) => settle(effect, face, index === 0 ? strength : 0, false));
  const effectsAt = (face: number): SettledEffect[] => {
    const fits = (filter: Filter): boolean =>
      (filter.faces?.includes(face) ?? true) && (!filter.only || (filter.only === 'pair' ? pair : id === 'strike'));
    const settled = ownEffects(face);
    for (const blow of settled.filter(({ kind }) => kind === 'damage')) {
      blow.pierces ||= bonus.pierces > 0;
      blow.carries ||= bonus.carries > 0 && blow.to === 'target';
    }
    for (const perk of perks) if (perk.type === 'placing' && !keepsDie && fits(perk)) settled.push(settle(perk.effect));
    for (const perk of perks)
      if (perk.type === 'boost' && fits(perk))
        for (const effect of settled) if (effect.kind === perk.kind) effect.amount += perk.by;
    for (const effect of settled) effect.amount = Math.max(0, effect.amount);
    return settled;
  };
  const aimed = effects.find(({ to }) => to === 'target');
  const taken = bonus.anyFace > 0 ? FACES : faces;
  return {
    id,
    name,
    pair,
    quick,
    keepsDie,
    aim: aimed ? EFFECTS[aimed.kind].aims : 'none',
    price: ownEffects(0).find(({ kind }) => kind === 'pay')?.amount ?? 0,
    byFace: [0, ...FACES].map((face) => (taken.some((each) => each === face) ? effectsAt(face) : null)),
  };
}

export function kitOf({ heroes, relics }: Party): Kit {
  const shared = relics.flatMap((id) => [...RELICS[id].perks, ...RELICS[id].price]);
  const kit: Kit = {
    names: heroes.map(({ name }) => name),
    skills: [],
    moments: { fightStart: [], roundStart: [], reroll: [], kill: [], spare: [], victory: [] },
    bonus: Object.fromEntries(idsOf(BONUSES).map((bonus) => [bonus, 0])) as Kit['bonus'],
    faces: [...FACES],
    lasts: [],
  };
  const add = (perk: Perk, owner: number): void => {
    if (perk.type === 'moment') kit.moments[perk.when].push({ owner, effect: settle(perk.effect) });
    if (perk.type === 'bonus') kit.bonus[perk.bonus] += perk.by;
    if (perk.type === 'face') kit.faces[perk.from - 1] = perk.to;
    if (perk.type === 'lasts') kit.lasts.push(perk.kind);
  };
  shared.forEach((perk) => add(perk, NOBODY));
  heroes.forEach(({ race }, owner) => add(RACE_TRAITS[race].perk, owner));
  kit.skills = heroes.map((hero) =>
    skillsOf(hero).map((id) => skillOf(hero, id, [...shared, RACE_TRAITS[hero.race].perk], kit.bonus)),
  );
  return kit;
}

/** By slot. */
export const skillsOf = ({ abilities }: Hero): SkillId[] => ['strike', ...abilities];
