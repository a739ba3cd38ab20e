import type { CharacterClass, Stat } from '../../party/tables.ts';
import { effect, EVEN, FACES, HIGH, idsOf, LOW, ODD, type Effect } from './effects.ts';

/** What a die can be put on. */
export interface Use {
  name: string;
  faces: readonly number[];
  /** It takes two dice of the same face. */
  pair?: boolean;
  /** It does not use the hero's turn, and works once a round. */
  quick?: boolean;
  /** The die goes back to the tray. */
  keepsDie?: boolean;
  effects: Effect[];
}

export interface Ability extends Use {
  class: CharacterClass;
  /** Its bonus, and the hero's mastery, are added to the first effect, or taken off it if that is a price. */
  stat: Stat;
}

type Details = Partial<Pick<Ability, 'pair' | 'quick' | 'keepsDie'>>;
const of =
  (owner: CharacterClass) =>
  (name: string, stat: Stat, faces: readonly number[], effects: Effect[], details: Details = {}): Ability => ({
    name,
    class: owner,
    stat,
    faces,
    effects,
    ...details,
  });
const fighter = of('fighter');
const barbarian = of('barbarian');
const rogue = of('rogue');
const cleric = of('cleric');
const wizard = of('wizard');
const sorcerer = of('sorcerer');
const PIPS = { perPip: 1 };
export const HALF_PIPS = { perPip: 0.5 };

/** A class starts with its first two. Each level above the first lets a hero choose from one more, all but the last. */
const TABLE = {
  shield: fighter('Shield', 'strength', FACES, [effect('guard', 'target', 0, PIPS), effect('riposte', 'target', 1)]),
  challenge: fighter('Challenge', 'charisma', LOW, [
    effect('riposte', 'self', 2),
    effect('guard', 'self', 3),
    effect('taunt', 'target'),
  ]),
  bash: fighter('Bash', 'strength', EVEN, [
    effect('guard', 'self', 2),
    effect('damage', 'target', 3, { plus: 'guard' }),
  ]),
  shieldWall: fighter('Phalanx', 'strength', [5, 6], [effect('guard', 'party', 2), effect('riposte', 'party', 1)]),
  rally: fighter(
    'Rally',
    'charisma',
    [1, 2],
    [effect('guard', 'target', 2), effect('might', 'target', 1), effect('ready', 'target')],
  ),
  intercept: fighter('Intercept', 'strength', ODD, [effect('damage', 'target', 5), effect('guard', 'weakestHero', 4)]),

  cleave: barbarian('Cleave', 'strength', HIGH, [effect('damage', 'target', 1, { ...PIPS, carries: true })]),
  rage: barbarian('Rage', 'constitution', LOW, [effect('damage', 'target', 4, { plus: 'wounds' })]),
  bloodlust: barbarian('Bloodlust', 'constitution', ODD, [
    effect('damage', 'target', 3, PIPS),
    effect('heal', 'self', 5, { ifKills: true }),
  ]),
  whirlwind: barbarian('Whirlwind', 'strength', [3, 4], [effect('damage', 'enemies', 1, { plus: 'wounds' })]),
  rampage: barbarian(
    'Rampage',
    'strength',
    [5, 6],
    [effect('damage', 'target', 5, { ...PIPS, carries: true }), effect('pay', 'self', 2)],
  ),
  roar: barbarian('Roar', 'constitution', [1, 2], [effect('frost', 'enemies', 1), effect('might', 'self', 1)]),

  expose: rogue('Expose', 'dexterity', LOW, [effect('damage', 'target', 2), effect('mark', 'target', 2)]),
  venom: rogue('Venom', 'dexterity', EVEN, [effect('poison', 'target', 1, HALF_PIPS)]),
  dart: rogue('Dart', 'dexterity', [1, 2], [effect('damage', 'target', 2)], { quick: true }),
  backstab: rogue('Backstab', 'strength', HIGH, [
    effect('damage', 'target', 2, { ...PIPS, plus: 'poison', pierces: true }),
  ]),
  smoke: rogue('Smoke', 'dexterity', FACES, [effect('poison', 'enemies', 1), effect('frost', 'enemies', 1)], {
    pair: true,
  }),
  tumble: rogue('Tumble', 'dexterity', ODD, [effect('damage', 'target', 3), effect('dodge', 'self', 1)]),

  mend: cleric('Mend', 'wisdom', FACES, [effect('heal', 'target', 1, HALF_PIPS)]),
  bless: cleric('Bless', 'constitution', LOW, [effect('guard', 'target', 2), effect('raise', 'self', 1)]),
  smite: cleric(
    'Smite',
    'wisdom',
    [5, 6],
    [effect('damage', 'target', -1, { ...PIPS, pierces: true }), effect('heal', 'weakestHero', 2)],
  ),
  prayer: cleric('Prayer', 'wisdom', FACES, [effect('heal', 'party', 2), effect('guard', 'party', 1)], { pair: true }),
  miracle: cleric('Miracle', 'wisdom', LOW, [effect('revive', 'target', 7), effect('raise', 'self', 1)]),
  ward: cleric('Ward', 'wisdom', [3, 4], [effect('heal', 'target', 1), effect('dodge', 'target', 1)]),

  fireball: wizard('Fireball', 'intelligence', FACES, [effect('damage', 'enemies', 1, HALF_PIPS)], { pair: true }),
  frost: wizard('Chill', 'wisdom', LOW, [effect('frost', 'target', 2), effect('damage', 'target', 3)]),
  missiles: wizard('Missiles', 'intelligence', ODD, [effect('damage', 'target', 2, { times: 2 })]),
  freeze: wizard('Freeze', 'wisdom', [1], [effect('damage', 'target', 3), effect('stun', 'target')]),
  blizzard: wizard('Blizzard', 'intelligence', [5, 6], [effect('damage', 'enemies', 2), effect('frost', 'enemies', 1)]),
  barrier: wizard('Barrier', 'intelligence', EVEN, [effect('guard', 'target', 3), effect('frost', 'enemies', 2)]),

  twist: sorcerer('Twist', 'dexterity', FACES, [effect('pay', 'self', 3), effect('flip', 'self')], {
    quick: true,
    keepsDie: true,
  }),
  bolt: sorcerer('Bolt', 'intelligence', [6], [effect('damage', 'target', 10, { pierces: true })]),
  siphon: sorcerer('Siphon', 'intelligence', LOW, [effect('damage', 'target', 4), effect('heal', 'self', 4)]),
  mirror: sorcerer(
    'Mirror',
    'dexterity',
    FACES,
    [effect('guard', 'weakestHero', 1), effect('copy', 'self'), effect('pay', 'self', 2)],
    { quick: true, keepsDie: true },
  ),
  wildfire: sorcerer('Wildfire', 'intelligence', [5], [effect('damage', 'enemies', 4), effect('pay', 'self', 2)]),
  ignite: sorcerer('Ignite', 'intelligence', [2, 3, 4], [effect('burn', 'target', 2), effect('damage', 'target', 5)]),
};

export type AbilityId = keyof typeof TABLE;
export const ABILITIES: Record<AbilityId, Ability> = TABLE;
export const ABILITY_IDS = idsOf(ABILITIES);
export const STARTING_ABILITIES = 2;
/** So many of a class's abilities can be started with. The rest are only learned on the road. */
export const KNOWN_AT_HOME = 5;
/** A hero who knows so many learns no more. */
export const MOST_ABILITIES = 4;

export const abilitiesOf = (owner: CharacterClass): AbilityId[] =>
  ABILITY_IDS.filter((id) => ABILITIES[id].class === owner);

/** What a stat adds to an ability: 1 from 15, and 2 from 19. */
export const statBonus = (value: number): number => (value >= 19 ? 2 : value >= 15 ? 1 : 0);
