import type { Race } from '../../party/tables.ts';
import {
  effect,
  idsOf,
  type Bonus,
  type Effect,
  type EffectKind,
  type Filter,
  type Moment,
  type Perk,
} from './effects.ts';

export interface Relic {
  name: string;
  perk: Perk;
  /** It is offered only to a party that has such an ability. */
  needs?: EffectKind | 'pair';
}

const boost = (kind: EffectKind, by: number, filter: Filter = {}): Perk => ({ type: 'boost', kind, by, ...filter });
const placing = (filter: Filter, added: Effect): Perk => ({ type: 'placing', effect: added, ...filter });
const moment = (when: Moment, caused: Effect): Perk => ({ type: 'moment', when, effect: caused });
const bonus = (kind: Bonus, by: number): Perk => ({ type: 'bonus', bonus: kind, by });
const STRIKE: Filter = { only: 'strike' };

const TABLE = {
  whetstone: { name: 'Whetstone', perk: boost('damage', 1, STRIKE) },
  crownedDie: { name: 'Crowned Die', perk: boost('damage', 1, { faces: [6] }) },
  twinCoins: { name: 'Twin Coins', perk: boost('damage', 1, { only: 'pair' }), needs: 'pair' },
  nightshade: { name: 'Nightshade', perk: boost('poison', 1, { faces: [4, 5, 6] }), needs: 'poison' },
  hawkFeather: { name: 'Hawk Feather', perk: boost('mark', 2), needs: 'mark' },
  rimeCrown: { name: 'Rime Crown', perk: boost('frost', 2), needs: 'frost' },
  oakBuckler: { name: 'Oak Buckler', perk: boost('guard', 2), needs: 'guard' },
  holyWater: { name: 'Holy Water', perk: boost('heal', 3), needs: 'heal' },

  adderFang: { name: 'Adder Fang', perk: placing(STRIKE, effect('poison', 'target', 1)) },
  huntingHorn: { name: 'Hunting Horn', perk: placing(STRIKE, effect('mark', 'target', 2)) },
  winterShard: { name: 'Winter Shard', perk: placing(STRIKE, effect('frost', 'target', 2)) },
  snakeEyes: { name: 'Snake Eyes', perk: placing({ faces: [1] }, effect('damage', 'weakestEnemy', 3)) },
  turtleCharm: { name: 'Turtle Charm', perk: placing({ faces: [2] }, effect('guard', 'party', 1)) },
  ladder: { name: 'Silver Ladder', perk: placing({ faces: [3] }, effect('raise', 'self', 1)) },
  clover: { name: 'Four-leaf Clover', perk: placing({ faces: [4] }, effect('heal', 'weakestHero', 2)) },

  warDrum: { name: 'War Drum', perk: moment('fightStart', effect('damage', 'enemies', 2)) },
  banner: { name: 'Old Banner', perk: moment('fightStart', effect('guard', 'party', 3)) },
  plagueMask: { name: 'Plague Mask', perk: moment('fightStart', effect('poison', 'enemies', 2)) },
  brambleCloak: { name: 'Bramble Cloak', perk: moment('roundStart', effect('riposte', 'party', 1)) },
  lantern: { name: 'Hunter’s Lantern', perk: moment('roundStart', effect('mark', 'weakestEnemy', 1)) },
  vampireTooth: { name: 'Vampire Tooth', perk: moment('kill', effect('heal', 'self', 2)) },
  powderKeg: { name: 'Powder Keg', perk: moment('kill', effect('damage', 'enemies', 2)) },
  trophyAxe: { name: 'Trophy Axe', perk: moment('kill', effect('might', 'self', 2)) },
  wingedBoots: { name: 'Winged Boots', perk: moment('kill', effect('ready', 'self')) },
  hourglass: { name: 'Hourglass', perk: moment('spare', effect('guard', 'weakestHero', 3)) },
  sling: { name: 'Sling', perk: moment('spare', effect('damage', 'weakestEnemy', 2)) },
  cookingPot: { name: 'Cooking Pot', perk: moment('victory', effect('heal', 'party', 3)) },

  boneDie: { name: 'Bone Die', perk: bonus('dice', 1) },
  rabbitFoot: { name: 'Rabbit’s Foot', perk: bonus('rerolls', 1) },
  flask: { name: 'Alchemist’s Flask', perk: bonus('potion', 4) },
  leechJar: { name: 'Leech Jar', perk: bonus('againstPoisoned', 2), needs: 'poison' },
  icePick: { name: 'Ice Pick', perk: bonus('againstFrosted', 2), needs: 'frost' },
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof TABLE;
export const RELICS: Record<RelicId, Relic> = TABLE;
export const RELIC_IDS = idsOf(RELICS);

export const RACE_TRAITS: Record<Race, { name: string; perk: Perk }> = {
  Human: { name: 'Second wind', perk: moment('victory', effect('heal', 'self', 2)) },
  Dwarf: { name: 'Stout', perk: moment('fightStart', effect('guard', 'self', 3)) },
  Elf: { name: 'Keen eye', perk: boost('damage', 1, { faces: [6] }) },
  Gnome: { name: 'Tinker', perk: placing({ faces: [1, 2] }, effect('guard', 'self', 2)) },
  Halfling: { name: 'Nimble', perk: moment('reroll', effect('guard', 'self', 1)) },
};
