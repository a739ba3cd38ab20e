// The party and its offers as a screen shows them.
import { capitalize } from '../../core/words.ts';
import type { CharacterClass, Race } from '../../party/tables.ts';
import { ABILITIES, statBonus } from '../content/abilities.ts';
import type { EffectKind } from '../content/effects.ts';
import { POTION_HEALS } from '../content/numbers.ts';
import { RACE_TRAITS, RELICS, type RelicId } from '../content/relics.ts';
import { kitOf, skillsOf, type Skill } from '../fight/kit.ts';
import { canAfford, fullHealthOf, grant, healthOf, inWay, isCost, isUpgrade, waysOf } from '../road/gains.ts';
import type { Gain, Hero, Offer, Party, Upgrade } from '../road/model.ts';
import { describeFaces, describeGain, describePerk, describeSkill, facesOf, nameUpgrade, outlineOf } from './texts.ts';

export interface SkillView {
  id: Skill['id'];
  name: string;
  faces: number[];
  pair: boolean;
  quick: boolean;
  trained: boolean;
  /** As in "a 1, 2 or 3". */
  takes: string;
  text: string;
  /** Where its numbers come from. */
  source: string;
  /** Its own effects in brief. `amounts` are by face, and the first is the range over all faces. */
  brief: { kind: EffectKind; all: boolean; amounts: string[] }[];
}

export interface HeroView {
  name: string;
  race: Race;
  class: CharacterClass;
  hp: number;
  max: number;
  mastery: number;
  ownDie: boolean;
  trait: string;
  skills: SkillView[];
}

export interface RelicView {
  id: RelicId;
  name: string;
  text: string;
  /** Empty for a relic that has none. */
  price: string;
}

function sourceOf(hero: Hero, { id }: Skill): string {
  if (id === 'strike') return `From the sheet’s d${hero.attackDie} attack die and ${hero.missChance}% miss chance.`;
  const { stat } = ABILITIES[id];
  return `${capitalize(stat)} ${hero.stats[stat]} betters its first number by ${statBonus(hero.stats[stat])}.`;
}

function skillView(hero: Hero, skill: Skill): SkillView {
  const { id, name, pair, quick, byFace } = skill;
  const faces = facesOf(skill);
  const brief = outlineOf(skill)
    .filter(({ effect }) => !effect.added)
    .map(({ effect: { kind, to, times, plus }, amount }, index) => ({
      kind,
      all: to === 'enemies' || to === 'party',
      amounts: [amount, ...byFace.slice(1).map((list) => list?.[index].amount ?? amount)].map((number) =>
        amount === '0' && !plus ? '' : `${number}${plus ? '+' : ''}${times > 1 ? `×${times}` : ''}`,
      ),
    }));
  const words = { takes: describeFaces(faces, pair), text: describeSkill(skill), source: sourceOf(hero, skill) };
  return { id, name, faces, pair, quick, trained: hero.ways[id] !== undefined, ...words, brief };
}

export function heroViews(party: Party): HeroView[] {
  const { skills } = kitOf(party);
  return party.heroes.map((hero, index) => {
    const { stats, attackDie, missChance, abilities, ways, hired, dealt, ...shown } = hero;
    const { name, perk } = RACE_TRAITS[hero.race];
    return {
      ...shown,
      trait: `${name}: ${describePerk(perk)}`,
      skills: skills[index].map((skill) => skillView(hero, skill)),
    };
  });
}

export const relicView = (id: RelicId): RelicView => ({
  id,
  name: RELICS[id].name,
  text: RELICS[id].perks.map(describePerk).join(' '),
  price: RELICS[id].price.map(describePerk).join(' '),
});

/** A number before and after. */
export interface Difference {
  label: string;
  before: string;
  after: string;
}

export interface UpgradeView {
  kind: Upgrade['kind'];
  relic: RelicId | null;
  /** Who gains it, unless the whole party does. */
  hero: number | null;
  name: string;
  text: string;
  price: string;
  /** The ability that is learned, or the one that is trained, as it is now. */
  skill: SkillView | null;
}

export interface OfferView {
  label: string;
  upgrades: UpgradeView[];
  /** If it trains an ability: what that would become in each way. */
  ways: SkillView[];
  /** All but the upgrades. */
  gains: { kind: Exclude<Gain, Upgrade>['kind']; text: string; isCost: boolean }[];
  /** What happens below the face that a gamble needs. */
  gamble: { needs: number; losses: string } | null;
  differences: Difference[];
  affordable: boolean;
}

function skillDifferences(before: Party, after: Party): Difference[] {
  const old = kitOf(before);
  const next = kitOf(after);
  const words = (skill: Skill, faces: number[]): string[] =>
    outlineOf(skill, faces).map(({ effect, amount }) => `${amount} ${effect.kind}`);
  const skills = old.skills.flatMap((known, hero) =>
    known.flatMap((skill, slot) => {
      const grown = next.skills[hero][slot];
      const faces = facesOf(skill).filter((face) => `${words(skill, [face])}` !== `${words(grown, [face])}`);
      if (faces.length === 0) return [];
      const was = words(skill, faces);
      const is = words(grown, faces);
      const changed = is.filter((text, index) => text !== was[index]).join(', ');
      const replaced = was.filter((text, index) => text !== is[index]).map((text) => text.split(' ')[0]);
      // An effect that is simply added is told by the relic's own text.
      if (replaced.length === 0) return [];
      return [{ label: `${old.names[hero]}: ${skill.name}`, before: replaced.join(', '), after: changed }];
    }),
  );
  const bases = {
    dice: ['Dice a round', before.heroes.length + 1],
    rerolls: ['Rerolls a round', 1],
    potion: ['A potion heals', POTION_HEALS],
  } as const;
  const bonuses = (['dice', 'rerolls', 'potion'] as const)
    .filter((bonus) => old.bonus[bonus] !== next.bonus[bonus])
    .map((bonus) => {
      const [label, base] = bases[bonus];
      return { label, before: `${base + old.bonus[bonus]}`, after: `${Math.max(0, base + next.bonus[bonus])}` };
    });
  return [...skills, ...bonuses];
}

function differencesOf(before: Party, gains: Gain[]): Difference[] {
  const after = grant(before, gains);
  const body = ({ hp, max }: Hero): string => `${hp}/${max}`;
  const changed = before.heroes
    .map((hero, index) => ({ label: `${hero.name}: health`, before: body(hero), after: body(after.heroes[index]) }))
    .filter((line) => line.before !== line.after);
  const together = (party: Party): string => `${healthOf(party.heroes)}/${fullHealthOf(party.heroes)}`;
  const health =
    changed.length > 1 ? [{ label: 'Party’s health', before: together(before), after: together(after) }] : changed;
  // Training shows the whole ability before and after.
  const changesNumbers = gains.some(({ kind }) => kind === 'relic' || kind === 'master');
  return [...(changesNumbers ? skillDifferences(before, after) : []), ...health];
}

function skillIn(party: Party, hero: number, id: Skill['id']): SkillView {
  return heroViews(party)[hero].skills[skillsOf(party.heroes[hero]).indexOf(id)];
}

const PLAIN_UPGRADES = {
  master: 'Mastery adds 1 to the first number of everything that the hero does.',
  ownDie: 'Once in each fight, the hero can place an own die without using their turn.',
};

function upgradeView(party: Party, upgrade: Upgrade): UpgradeView {
  const names = party.heroes.map((hero) => hero.name);
  const plain = {
    kind: upgrade.kind,
    name: nameUpgrade(upgrade, names),
    relic: null,
    hero: upgrade.kind === 'relic' ? null : upgrade.hero,
    text: '',
    price: '',
    skill: null,
  };
  if (upgrade.kind === 'relic') {
    const { text, price } = relicView(upgrade.relic);
    return { ...plain, relic: upgrade.relic, text, price };
  }
  if (upgrade.kind === 'train') return { ...plain, skill: skillIn(party, upgrade.hero, upgrade.skill) };
  if (upgrade.kind !== 'learn') return { ...plain, text: PLAIN_UPGRADES[upgrade.kind] };
  const skill = skillIn(grant(party, [upgrade]), upgrade.hero, upgrade.ability);
  return { ...plain, text: skill.text, skill };
}

function wayViews(party: Party, offer: Offer): SkillView[] {
  const training = offer.gains.find((gain) => gain.kind === 'train');
  if (!training) return [];
  return waysOf(offer).map((way) => skillIn(grant(party, inWay([training], way)), training.hero, training.skill));
}

export function offerView(party: Party, offer: Offer): OfferView {
  const { label, gains, gamble } = offer;
  const words = (gain: Gain): string => capitalize(describeGain(gain, []));
  return {
    label,
    upgrades: gains.filter(isUpgrade).map((upgrade) => upgradeView(party, upgrade)),
    ways: wayViews(party, offer),
    gains: gains
      .filter((gain) => !isUpgrade(gain))
      .map((gain) => ({ kind: gain.kind, text: words(gain), isCost: isCost(gain) })),
    gamble: gamble ? { needs: gamble.needs, losses: gamble.losses.map(words).join(', ') } : null,
    differences: differencesOf(party, gains),
    affordable: canAfford(party, offer),
  };
}
