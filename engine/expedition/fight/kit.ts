// What a party can do, worked out once from its sheets, abilities and relics, so that playing a die looks nothing up.
import { ABILITIES, statBonus, type Ability, type AbilityId } from '../content/abilities.ts';
import { BONUSES, FACES, type Bonus, type Effect, type Filter, type Moment, type Perk } from '../content/effects.ts';
import { RACE_TRAITS, RELICS } from '../content/relics.ts';
import type { Hero, Party } from '../road/model.ts';
import { NOBODY } from './model.ts';

/** An effect with its amount settled. */
export interface Step extends Required<Omit<Effect, 'base' | 'perPip' | 'plus'>> {
  amount: number;
  plus: Effect['plus'];
  /** It comes from a relic or a race, so that it is not the hero's own blow. */
  added: boolean;
}

export interface Skill {
  id: AbilityId | 'strike';
  name: string;
  pair: boolean;
  quick: boolean;
  keepsDie: boolean;
  /** Whom the player picks. `anyHero` includes the fallen. */
  aim: 'enemy' | 'hero' | 'anyHero' | 'none';
  /** The health that it costs. */
  price: number;
  /** By face; null for a face that it does not take. */
  steps: (Step[] | null)[];
}

export interface Kit {
  names: string[];
  /** By hero and slot. */
  skills: Skill[][];
  /** `owner` is NOBODY for a relic. */
  moments: Record<Moment, { owner: number; step: Step }[]>;
  bonus: Record<Bonus, number>;
}

/** An attack die of this many sides deals exactly the face. */
const PLAIN_ATTACK_DIE = 20;
const HOSTILE = ['damage', 'mark', 'poison', 'frost', 'stun', 'taunt'];

type Source = Omit<Ability, 'class' | 'stat'>;

function strikeOf({ attackDie, missChance }: Hero): Source {
  const misses = Math.round((missChance * FACES.length) / 100);
  // Amounts round up, so taking off just under a half rounds to the nearest.
  const blow: Effect = { kind: 'damage', to: 'target', base: -0.499, perPip: attackDie / PLAIN_ATTACK_DIE };
  return { name: 'Strike', faces: FACES.slice(misses), effects: [blow] };
}

export function stepOf(effect: Effect, face = 0, extra = 0, added = true): Step {
  const { kind, to, base = 0, perPip = 0, plus, times = 1, carries = false, pierces = false, ifKills = false } = effect;
  return { kind, to, amount: Math.ceil(base + perPip * face) + extra, plus, times, carries, pierces, ifKills, added };
}

function aimOf({ effects }: Source): Skill['aim'] {
  const aimed = effects.find(({ to }) => to === 'target');
  if (!aimed) return 'none';
  return HOSTILE.includes(aimed.kind) ? 'enemy' : aimed.kind === 'revive' ? 'anyHero' : 'hero';
}

function skillOf(hero: Hero, id: Skill['id'], perks: Perk[]): Skill {
  const source = id === 'strike' ? strikeOf(hero) : ABILITIES[id];
  const { name, faces, effects, pair = false, quick = false, keepsDie = false } = source;
  const strength = hero.training + (id === 'strike' ? 0 : statBonus(hero.stats[ABILITIES[id].stat]));
  const stepsAt = (face: number): Step[] => {
    const fits = (filter: Filter): boolean =>
      (filter.faces?.includes(face) ?? true) && (!filter.only || (filter.only === 'pair' ? pair : id === 'strike'));
    const steps = effects.map((effect, index) => stepOf(effect, face, index === 0 ? strength : 0, false));
    for (const perk of perks) if (perk.type === 'placing' && !keepsDie && fits(perk)) steps.push(stepOf(perk.effect));
    for (const perk of perks)
      if (perk.type === 'boost' && fits(perk))
        for (const step of steps) if (step.kind === perk.kind) step.amount += perk.by;
    return steps;
  };
  return {
    id,
    name,
    pair,
    quick,
    keepsDie,
    aim: aimOf(source),
    price: effects.find(({ kind }) => kind === 'pay')?.base ?? 0,
    steps: [0, ...FACES].map((face) => (faces.includes(face) ? stepsAt(face) : null)),
  };
}

export function kitOf({ heroes, relics }: Party): Kit {
  const shared = relics.map((id) => RELICS[id].perk);
  const kit: Kit = {
    names: heroes.map(({ name }) => name),
    skills: heroes.map((hero) =>
      ['strike' as const, ...hero.abilities].map((id) => skillOf(hero, id, [...shared, RACE_TRAITS[hero.race].perk])),
    ),
    moments: { fightStart: [], roundStart: [], reroll: [], kill: [], spare: [], victory: [] },
    bonus: Object.fromEntries(BONUSES.map((bonus) => [bonus, 0])) as Kit['bonus'],
  };
  const add = (perk: Perk, owner: number): void => {
    if (perk.type === 'moment') kit.moments[perk.when].push({ owner, step: stepOf(perk.effect) });
    if (perk.type === 'bonus') kit.bonus[perk.bonus] += perk.by;
  };
  shared.forEach((perk) => add(perk, NOBODY));
  heroes.forEach(({ race }, owner) => add(RACE_TRAITS[race].perk, owner));
  return kit;
}
