// Words for abilities, relics, moves and gains, made from their data.
import { capitalize, listOf, plural } from '../../core/words.ts';
import { ABILITIES } from '../content/abilities.ts';
import { EFFECTS, FACES, isLasting, LASTING, WOUNDS_PER_POINT, type Reach } from '../content/effects.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import { RIDERS } from '../content/moves.ts';
import { BONUSES, MOMENTS, type Filter, type Perk } from '../content/perks.ts';
import { RELICS } from '../content/relics.ts';
import { WAYS } from '../content/ways.ts';
import { settle, type Skill, type SettledEffect } from '../fight/kit.ts';
import type { Intent } from '../fight/model.ts';
import type { Gain, Upgrade } from '../road/model.ts';

function describePlus(plus: NonNullable<SettledEffect['plus']>): string {
  if (plus === 'wounds') return `, and 1 more for every ${WOUNDS_PER_POINT} health that the hero is missing`;
  return `, plus ${LASTING[plus].aims === 'hero' ? 'the hero’s' : 'its'} ${plus}`;
}

function whom(to: Reach, aim: Skill['aim']): string {
  const target = aim === 'enemy' ? 'an enemy' : 'a hero';
  const weakest = { weakestEnemy: 'the weakest enemy', weakestHero: 'the weakest hero' };
  return { target, self: 'the hero', enemies: 'every enemy', party: 'every hero', ...weakest }[to];
}

function phrase({ kind, pierces, times, plus, carries }: SettledEffect, amount: string, who: string): string {
  const deed = EFFECTS[kind].phrase(who, pierces ? `${amount} piercing` : amount);
  return `${deed}${plus ? describePlus(plus) : ''}${times > 1 ? `, ${times} times` : ''}${carries ? '; it carries' : ''}`;
}

export const facesOf = ({ byFace }: Skill): number[] => FACES.filter((face) => byFace[face]);

/** The least and the most of an effect over some faces, as in "5–7". */
function range(amounts: number[]): string {
  const least = Math.min(...amounts);
  const most = Math.max(...amounts);
  return least === most ? `${least}` : `${least}–${most}`;
}

/** The effects that every face of a skill has, each with its range. What a relic adds to some faces is left out. */
export function outlineOf(skill: Skill, faces = facesOf(skill)): { effect: SettledEffect; amount: string }[] {
  const lists = faces.map((face) => skill.byFace[face] ?? []);
  const same = (list: SettledEffect[], effect: SettledEffect): SettledEffect | undefined =>
    list.find(({ kind, to, added }) => kind === effect.kind && to === effect.to && added === effect.added);
  return lists[0]
    .filter((effect) => lists.every((list) => same(list, effect)))
    .map((effect) => ({ effect, amount: range(lists.map((list) => same(list, effect)?.amount ?? 0)) }));
}

export function describeFaces(faces: readonly number[], pair = false): string {
  if (faces.length === FACES.length) return pair ? 'any pair' : 'any die';
  const named = faces.length > 1 ? `${faces.slice(0, -1).join(', ')} or ${faces.at(-1)}` : `${faces[0]}`;
  return `a ${named}`;
}

/** Training can take an amount down to 0. */
const doesNothing = ({ kind, plus }: SettledEffect, amount: string): boolean =>
  amount === '0' && !plus && (kind === 'damage' || kind === 'heal' || isLasting(kind));

export function describeSkill(skill: Skill): string {
  let isNamed = false;
  const outline = outlineOf(skill).filter(({ effect, amount }) => !doesNothing(effect, amount));
  const sentences = outline.map(({ effect, amount }) => {
    const again = effect.to === 'target' && isNamed;
    isNamed ||= effect.to === 'target';
    const text = phrase(effect, amount, again ? (skill.aim === 'enemy' ? 'it' : 'them') : whom(effect.to, skill.aim));
    return `${capitalize(effect.ifKills ? `if it falls, ${text}` : text)}.`;
  });
  return [...(skill.quick ? ['Quick.'] : []), ...sentences].join(' ');
}

function occasion({ faces, only }: Filter): string {
  if (only === 'strike') return faces ? `With a Strike of ${describeFaces(faces)}` : 'With each Strike';
  return faces ? `With ${describeFaces(faces)}` : only === 'pair' ? 'With a pair' : 'With any ability';
}

export function describePerk(perk: Perk): string {
  if (perk.type === 'bonus') return BONUSES[perk.bonus](perk.by);
  if (perk.type === 'face') return `On every die, the ${perk.from} becomes a ${perk.to}.`;
  if (perk.type === 'lasts') return `All ${perk.kind} that the party gives stays for the whole fight.`;
  if (perk.type === 'boost')
    return `${occasion(perk)}, ${perk.kind === 'heal' ? 'healing' : perk.kind} is ${Math.abs(perk.by)} ${perk.by > 0 ? 'higher' : 'lower'}.`;
  const effect = settle(perk.effect);
  const deed = phrase(effect, `${effect.amount}`, effect.to === 'target' ? 'the enemy' : whom(effect.to, 'none'));
  const text = effect.kind === 'pay' && effect.to === 'party' ? `${deed} for each hero` : deed;
  return `${perk.type === 'moment' ? MOMENTS[perk.when] : occasion(perk)}, ${text}.`;
}

/** What an intent does besides its blows. */
export function describeRider({ effect, amount, summons }: Intent): string {
  if (summons) return `summons a ${ENEMIES[summons].name.toLowerCase()}`;
  return effect ? RIDERS[effect].words(amount) : '';
}

/** As in "Goblin and 2 × Wolf". Those that come alone go first, or a number would seem to cover them too. */
export function describeLine(line: EnemyId[]): string {
  const countOf = (kind: EnemyId): number => line.filter((other) => other === kind).length;
  const kinds = [...new Set(line)].sort((a, b) => countOf(a) - countOf(b));
  return listOf(kinds.map((kind) => `${countOf(kind) > 1 ? `${countOf(kind)} × ` : ''}${ENEMIES[kind].name}`));
}

export function nameUpgrade(upgrade: Upgrade, names: string[]): string {
  if (upgrade.kind === 'relic') return RELICS[upgrade.relic].name;
  const name = names[upgrade.hero];
  if (upgrade.kind === 'learn') return `${name} learns ${ABILITIES[upgrade.ability].name}`;
  if (upgrade.kind !== 'train') return `${name} gains ${upgrade.kind === 'master' ? 'mastery' : 'a die of their own'}`;
  const { skill, way } = upgrade;
  return `${name} trains ${skill === 'strike' ? 'Strike' : ABILITIES[skill].name}${way === undefined ? '' : ` into ${WAYS[skill][way].name}`}`;
}

export function describeGain(gain: Gain, names: string[]): string {
  if (gain.kind === 'rest') return `each hero regains ${gain.share * 100}% of their health`;
  if (gain.kind === 'search') return 'three other spoils';
  if (!('amount' in gain)) return nameUpgrade(gain, names);
  const size = Math.abs(gain.amount);
  const nouns = {
    gold: `${size} gold`,
    water: `${size} water`,
    potions: plural(size, 'potion'),
    rope: plural(size, 'rope'),
    torches: plural(size, 'torch', 'torches'),
    rations: plural(size, 'ration'),
    health: `${size} health each`,
    vigour: `${size} maximum health each`,
  };
  return `${gain.amount < 0 ? '−' : '+'}${nouns[gain.kind]}`;
}
