import type { CharacterClass, Stat } from '../../party/tables.ts';
import { effect, EVEN, FACES, HIGH, idsOf, LOW, ODD, type Effect } from './effects.ts';

export interface Ability {
  name: string;
  class: CharacterClass;
  /** Its bonus, and the hero's training, are added to the first effect. */
  stat: Stat;
  faces: readonly number[];
  /** It takes two dice of the same face. */
  pair?: boolean;
  /** It does not use the hero's turn, and works once a round. */
  quick?: boolean;
  /** The die goes back to the tray. */
  keepsDie?: boolean;
  effects: Effect[];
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
const [fighter, barbarian, rogue] = [of('fighter'), of('barbarian'), of('rogue')];
const [cleric, wizard, sorcerer] = [of('cleric'), of('wizard'), of('sorcerer')];
const PIPS = { perPip: 1 };
const HALF_PIPS = { perPip: 0.5 };

/** A class starts with its first two. Each level above the first lets a hero choose from one more. */
const TABLE = {
  shield: fighter('Shield', 'strength', FACES, [effect('guard', 'target', 0, PIPS), effect('riposte', 'target', 2)]),
  challenge: fighter('Challenge', 'charisma', LOW, [
    effect('riposte', 'self', 2),
    effect('guard', 'self', 4),
    effect('taunt', 'target'),
  ]),
  bash: fighter('Bash', 'strength', EVEN, [
    effect('guard', 'self', 2),
    effect('damage', 'target', 2, { plus: 'guard' }),
  ]),
  shieldWall: fighter('Phalanx', 'strength', [5, 6], [effect('guard', 'party', 2), effect('riposte', 'party', 1)]),
  rally: fighter(
    'Rally',
    'charisma',
    [1, 2],
    [effect('guard', 'target', 2), effect('might', 'target', 1), effect('ready', 'target')],
  ),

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

  expose: rogue('Expose', 'dexterity', LOW, [effect('damage', 'target', 1), effect('mark', 'target', 2)]),
  venom: rogue('Venom', 'dexterity', EVEN, [effect('poison', 'target', 1, HALF_PIPS)]),
  dart: rogue('Dart', 'dexterity', [1, 2], [effect('damage', 'target', 1)], { quick: true }),
  backstab: rogue('Backstab', 'strength', HIGH, [
    effect('damage', 'target', 1, { ...PIPS, plus: 'poison', pierces: true }),
  ]),
  smoke: rogue('Smoke', 'dexterity', FACES, [effect('poison', 'enemies', 1), effect('frost', 'enemies', 1)], {
    pair: true,
  }),

  mend: cleric('Mend', 'wisdom', FACES, [effect('heal', 'target', 1, HALF_PIPS)]),
  bless: cleric('Bless', 'constitution', LOW, [effect('guard', 'target', 2), effect('raise', 'self', 1)]),
  smite: cleric(
    'Smite',
    'wisdom',
    [5, 6],
    [effect('damage', 'target', -1, { ...PIPS, pierces: true }), effect('heal', 'weakestHero', 2)],
  ),
  prayer: cleric('Prayer', 'wisdom', FACES, [effect('heal', 'party', 2), effect('guard', 'party', 1)], { pair: true }),
  miracle: cleric('Miracle', 'wisdom', [1, 2], [effect('revive', 'target', 5), effect('raise', 'self', 1)]),

  fireball: wizard('Fireball', 'intelligence', FACES, [effect('damage', 'enemies', 0, HALF_PIPS)], { pair: true }),
  frost: wizard('Chill', 'wisdom', LOW, [effect('frost', 'target', 1), effect('damage', 'target', 3)]),
  missiles: wizard('Missiles', 'intelligence', ODD, [effect('damage', 'target', 2, { times: 2 })]),
  freeze: wizard('Freeze', 'wisdom', [1], [effect('damage', 'target', 3), effect('stun', 'target')]),
  blizzard: wizard('Blizzard', 'intelligence', [5, 6], [effect('damage', 'enemies', 1), effect('frost', 'enemies', 1)]),

  twist: sorcerer(
    'Twist',
    'dexterity',
    FACES,
    [effect('damage', 'weakestEnemy', 1), effect('flip', 'self'), effect('pay', 'self', 1)],
    { quick: true, keepsDie: true },
  ),
  bolt: sorcerer('Bolt', 'intelligence', [6], [effect('damage', 'target', 7, { pierces: true })]),
  siphon: sorcerer('Siphon', 'intelligence', LOW, [effect('damage', 'target', 3), effect('heal', 'self', 3)]),
  mirror: sorcerer(
    'Mirror',
    'dexterity',
    FACES,
    [effect('guard', 'weakestHero', 1), effect('copy', 'self'), effect('pay', 'self', 2)],
    { quick: true, keepsDie: true },
  ),
  wildfire: sorcerer('Wildfire', 'intelligence', [5], [effect('damage', 'enemies', 4), effect('pay', 'self', 2)]),
};

export type AbilityId = keyof typeof TABLE;
export const ABILITIES: Record<AbilityId, Ability> = TABLE;
export const ABILITY_IDS = idsOf(ABILITIES);
export const STARTING_ABILITIES = 2;

export const abilitiesOf = (owner: CharacterClass): AbilityId[] =>
  ABILITY_IDS.filter((id) => ABILITIES[id].class === owner);

/** What a stat adds to an ability: 1 from 15, and 2 from 19. */
export const statBonus = (value: number): number => (value >= 19 ? 2 : value >= 15 ? 1 : 0);
