import { seededDice } from '../core/dice.ts';
import { scriptedDice } from '../core/testing.ts';
import { createStarterParty } from '../party/create.ts';
import type { Race } from '../party/tables.ts';
import { hero } from '../party/testing.ts';
import { ABILITIES, type AbilityId } from './content/abilities.ts';
import { LASTING_KINDS } from './content/effects.ts';
import type { EnemyId } from './content/enemies.ts';
import type { RelicId } from './content/relics.ts';
import type { SkillId } from './content/ways.ts';
import { endRound } from './fight/enemy-turn.ts';
import { fieldOf, settingOf } from './fight/field.ts';
import { placingsOf, play } from './fight/plays.ts';
import { newFight, startRound } from './fight/round.ts';
import type { ExpeditionOptions, Run } from './model.ts';
import type { Hero } from './road/model.ts';
import { muster } from './road/muster.ts';
import { setup } from './rules.ts';

export const optionsFor = (seed: number, tier = 1): ExpeditionOptions => ({
  members: [],
  party: createStarterParty(seed),
  abilities: [],
  tier,
  seed: null,
});

/** On the first map, having taken no boon. */
export const newRun = (seed = 1, tier = 1): Run => ({
  ...setup(optionsFor(seed, tier), seededDice(seed)).state,
  scene: { type: 'map' },
});

interface Table {
  abilities?: AbilityId[];
  ways?: Hero['ways'];
  /** The first hero has one. */
  ownDie?: boolean;
  relics?: RelicId[];
  race?: Race;
  line?: EnemyId[];
  faces?: number[];
  tier?: number;
}

/**
 * Round 1 of a fight in which nothing is scaled: four like heroes at 14 of 20 health, whose stats add nothing and whose
 * Strike deals its face. Enemies who aim at random aim at the first hero.
 */
export function table({
  abilities = [],
  ways = {},
  ownDie = false,
  relics = [],
  race = 'Human',
  line = ['goblin', 'goblin'],
  faces = [],
  tier = 1,
}: Table) {
  const { heroes, pack } = muster([hero()]);
  const stats = hero().stats;
  const plain = { ...heroes[0], race, stats, attackDie: 20, missChance: 0, hp: 14, max: 20, abilities, ways };
  const party = { heroes: heroes.map((_hero, index) => ({ ...plain, ownDie: ownDie && index === 0 })), relics, pack };
  const setting = { ...settingOf(party, { tier, region: 0 }), health: 1, damage: 1 };
  const field = fieldOf(setting, newFight(setting, party.heroes, line, 3));
  const { fight } = field;
  const roll = (...rolled: number[]) =>
    startRound(field, { ...scriptedDice([...rolled, ...Array(12).fill(5)]), fraction: () => 0 });
  roll(...faces);
  return {
    field,
    fight,
    units: fight.units,
    roll,
    end: () => endRound(field),
    hp: () => fight.units.map(({ hp }) => hp),
    /** Throws unless the rules allow it. */
    use(id: SkillId, face: number, target?: number, user = 0) {
      const slot = id === 'strike' ? 0 : abilities.indexOf(id) + 1;
      const placing = placingsOf(setting, fight).find(
        (each) =>
          each.hero === user &&
          each.slot === slot &&
          fight.dice[each.die] === face &&
          each.target === (target ?? each.target),
      );
      if (!placing) throw new Error(`${id === 'strike' ? 'Strike' : ABILITIES[id].name} cannot take a ${face}`);
      play(field, placing);
    },
  };
}
export type TestTable = ReturnType<typeof table>;

/** What differs between two positions, as in `{ '4.hp': -3 }`. */
export function changesIn(t: TestTable, work: () => void) {
  const before = structuredClone(t.units);
  work();
  const keys = ['hp', ...LASTING_KINDS] as const;
  return Object.fromEntries(
    t.units.flatMap((unit, index) =>
      keys.flatMap((key) => {
        const change = unit[key] - (before[index]?.[key] ?? 0);
        return change === 0 ? [] : [[`${index}.${key}`, change]];
      }),
    ),
  );
}

export const everyHero = (key: string, change: number) =>
  Object.fromEntries([0, 1, 2, 3].map((index) => [`${index}.${key}`, change]));
