// Words for abilities, relics, moves and gains, made from their data.
import { capitalize, listOf, plural } from '../../core/words.ts';
import { ABILITIES } from '../content/abilities.ts';
import { FACES, type Bonus, type Filter, type Moment, type Perk, type Reach } from '../content/effects.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import { RELICS } from '../content/relics.ts';
import { stepOf, type Skill, type Step } from '../fight/kit.ts';
import type { Intent } from '../fight/model.ts';
import type { Gain, Upgrade } from '../road/model.ts';

const PLUS = {
  wounds: ', and 1 more for every 3 health that the hero is missing',
  guard: ', plus the hero’s guard',
  poison: ', plus its poison',
};

function whom(to: Reach, aim: Skill['aim']): string {
  const target = aim === 'enemy' ? 'an enemy' : 'a hero';
  const weakest = { weakestEnemy: 'the weakest enemy', weakestHero: 'the weakest hero' };
  return { target, self: 'the hero', enemies: 'every enemy', party: 'every hero', ...weakest }[to];
}

function phrase(step: Step, amount: string, who: string): string {
  switch (step.kind) {
    case 'damage': {
      const blow = `deal ${amount} ${step.pierces ? 'piercing ' : ''}damage to ${who}`;
      return `${blow}${step.times > 1 ? `, ${step.times} times` : ''}${step.plus ? PLUS[step.plus] : ''}${step.carries ? '; it carries' : ''}`;
    }
    case 'heal':
      return `heal ${who} by ${amount}`;
    case 'revive':
      return `heal ${who} by ${amount}, even a fallen one`;
    case 'stun':
    case 'taunt':
      return `${step.kind} ${who}`;
    case 'ready':
      return `let ${who} act again`;
    case 'pay':
      return `pay ${amount} health`;
    case 'raise':
      return `raise the other dice by ${amount}`;
    case 'flip':
      return 'turn the die over and take it back';
    case 'copy':
      return 'take the die back, with a copy';
    default:
      return `give ${who} ${amount} ${step.kind}`;
  }
}

export const facesOf = ({ steps }: Skill): number[] => FACES.filter((face) => steps[face]);

/** The least and the most of a step over some faces, as in "5–7". */
function range(amounts: number[]): string {
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  return least === most ? `${least}` : `${least}–${most}`;
}

/** The steps that every face of a skill has, each with its range. What a relic adds to some faces is left out. */
export function outlineOf(skill: Skill, faces = facesOf(skill)): { step: Step; amount: string }[] {
  const lists = faces.map((face) => skill.steps[face] ?? []);
  const same = (list: Step[], step: Step): Step | undefined =>
    list.find(({ kind, to, added }) => kind === step.kind && to === step.to && added === step.added);
  return lists[0]
    .filter((step) => lists.every((list) => same(list, step)))
    .map((step) => ({ step, amount: range(lists.map((list) => same(list, step)?.amount ?? 0)) }));
}

export function describeFaces(faces: readonly number[], pair = false): string {
  if (faces.length === FACES.length) return pair ? 'any pair' : 'any die';
  const named = faces.length > 1 ? `${faces.slice(0, -1).join(', ')} or ${faces.at(-1)}` : `${faces[0]}`;
  return `a ${named}`;
}

export function describeSkill(skill: Skill): string {
  let isNamed = false;
  const sentences = outlineOf(skill).map(({ step, amount }) => {
    const again = step.to === 'target' && isNamed;
    isNamed ||= step.to === 'target';
    const text = phrase(step, amount, again ? (skill.aim === 'enemy' ? 'it' : 'them') : whom(step.to, skill.aim));
    return `${capitalize(step.ifKills ? `if it falls, ${text}` : text)}.`;
  });
  return [...(skill.quick ? ['Quick.'] : []), ...sentences].join(' ');
}

const MOMENTS: Record<Moment, string> = {
  fightStart: 'At the start of each fight',
  roundStart: 'At the start of each round',
  reroll: 'On each reroll',
  kill: 'When a hero fells an enemy',
  spare: 'For each spare die',
  victory: 'After each victory',
};

const BONUSES: Record<Bonus, (by: number) => string> = {
  dice: (by) => `Roll ${plural(by, 'more die', 'more dice')} each round.`,
  rerolls: (by) => `Gain ${plural(by, 'more reroll')} each round.`,
  potion: (by) => `Potions heal ${by} more.`,
  againstPoisoned: (by) => `Each blow deals ${by} more to an enemy with poison.`,
  againstFrosted: (by) => `Each blow deals ${by} more to an enemy with frost.`,
};

function occasion({ faces, only }: Filter): string {
  if (faces) return `With ${describeFaces(faces)}`;
  return only === 'strike' ? 'With each Strike' : only === 'pair' ? 'With a pair' : 'With any ability';
}

export function describePerk(perk: Perk): string {
  if (perk.type === 'bonus') return BONUSES[perk.bonus](perk.by);
  if (perk.type === 'boost')
    return `${occasion(perk)}, ${perk.kind === 'heal' ? 'healing' : perk.kind} is ${perk.by} higher.`;
  const step = stepOf(perk.effect);
  const text = phrase(step, `${step.amount}`, step.to === 'target' ? 'the enemy' : whom(step.to, 'none'));
  return `${perk.type === 'moment' ? MOMENTS[perk.when] : occasion(perk)}, ${text}.`;
}

/** What an intent does besides its blows. */
export function describeRider({ effect, amount, summons }: Intent): string {
  if (summons) return `summons a ${ENEMIES[summons].name.toLowerCase()}`;
  const onWound = {
    poison: `${amount} poison if it wounds`,
    bind: 'bound if it wounds',
    drain: 'drain',
    pierce: 'piercing',
  };
  const aid = { heal: `heals allies ${amount}`, regrow: `regains ${amount}`, summon: '' };
  return effect
    ? { ...onWound, ...aid, guard: `${amount} guard to allies`, might: `${amount} might to allies` }[effect]
    : '';
}

/** As in "2 × Wolf and Goblin". */
export function describeLine(line: EnemyId[]): string {
  return listOf(
    [...new Set(line)].map((kind) => {
      const count = line.filter((other) => other === kind).length;
      return count > 1 ? `${count} × ${ENEMIES[kind].name}` : ENEMIES[kind].name;
    }),
  );
}

export function nameUpgrade(upgrade: Upgrade, names: string[]): string {
  if (upgrade.kind === 'relic') return RELICS[upgrade.relic].name;
  return `${names[upgrade.hero]} ${upgrade.kind === 'learn' ? `learns ${ABILITIES[upgrade.ability].name}` : 'trains'}`;
}

export function describeGain(gain: Gain, names: string[]): string {
  if (gain.kind === 'rest') return `each hero regains ${gain.share * 100}% of their health`;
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
