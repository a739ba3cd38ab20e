// A fight as a screen shows it, and what a placing would make of it.
import { listOf } from '../../core/words.ts';
import { LASTING_KINDS, type Lasting } from '../content/effects.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import { PARTY_SIZE } from '../content/numbers.ts';
import { TRAIT_IDS, TRAITS, type Trait } from '../content/traits.ts';
import { describeChanges } from '../describe.ts';
import { blowOf, endRound } from '../fight/enemy-turn.ts';
import { fieldOf, floorOf, isWon, nameOf, type Setting } from '../fight/field.ts';
import { EVERYONE, NOBODY, type Change, type Fight, type HeroAction, type Unit } from '../fight/model.ts';
import { isReady, play } from '../fight/plays.ts';
import { furyOf, furyRound } from '../fight/round.ts';
import { describeRider } from './texts.ts';

export interface Badge {
  term: Lasting | Trait;
  label: string;
  /** Null where the word says it all. */
  amount: number | null;
}

export interface IntentView {
  name: string;
  /** Of each blow. */
  damage: number;
  times: number;
  targets: number[];
  /** As in "Ada" or "everyone"; empty for a move that strikes nobody. */
  whom: string;
  rider: string;
  /** The damage that would still be needed to call it off. */
  breaksAfter: number | null;
}

export interface UnitView {
  kind: EnemyId | null;
  name: string;
  hp: number;
  max: number;
  guard: number;
  /** Its health once the round has been ended. */
  after: number;
  badges: Badge[];
  intent: IntentView | null;
  /** Above 1 for a boss. */
  phases: number;
  phase: number;
  /** It will be left alone, and run. */
  flees: boolean;
  /** It has fallen, but will get up. */
  willRise: boolean;
  /** Poison will fell it before it can act. */
  succumbs: boolean;
  held: number;
  /** For a hero, whether each ability could still be used, given the right die. */
  ready: boolean[];
}

export interface BoardView {
  round: number;
  fury: number;
  furyRound: number;
  dice: number[];
  /** The heroes whose own dice are the first of the tray. */
  owners: number[];
  rerolls: number;
  potions: number;
  units: UnitView[];
  /** Ending the round would win the fight. */
  wins: boolean;
}

function badgesOf(unit: Unit): Badge[] {
  const traits = { ...unit.traits, rises: unit.lives };
  // Guard changes with every blow, so it has a field of its own.
  const effects = LASTING_KINDS.filter((term) => term !== 'guard' && unit[term] > 0);
  return [
    ...effects.map((term) => ({ term, label: term, amount: unit[term] })),
    ...TRAIT_IDS.filter((term) => traits[term] > 0).map((term) => {
      const { label = term, plain } = TRAITS[term];
      return { term, label, amount: plain ? null : traits[term] };
    }),
  ];
}

const succumbs = (unit: Unit): boolean => unit.hp > 0 && unit.hp <= unit.poison && floorOf(unit) === 0;

function intentOf({ kit }: Setting, fight: Fight, unit: Unit): IntentView | null {
  const { units } = fight;
  const { intent, target, tally } = unit;
  // Poison works before enemies act.
  if (!intent || succumbs(unit)) return null;
  const standing = [...kit.names.keys()].filter((hero) => units[hero].hp > 0);
  const targets = target === EVERYONE ? standing : target === NOBODY ? [] : [target];
  return {
    name: intent.name,
    damage: blowOf(fight, unit),
    times: intent.times,
    targets,
    whom: target === EVERYONE ? 'everyone' : listOf(targets.map((hero) => kit.names[hero])),
    rider: describeRider(intent),
    breaksAfter: intent.breaksAt > 0 ? intent.breaksAt - tally : null,
  };
}

export function boardOf(setting: Setting, fight: Fight): BoardView {
  const changes: Change[] = [];
  const field = fieldOf(setting, fight, changes);
  endRound(field);
  const ended = field.fight;
  const { round, dice, owners, rerolls, potions } = fight;
  const units = fight.units.map((unit, index): UnitView => {
    const { kind, hp, max, guard, lives, held, phase } = unit;
    const later = ended.units[index];
    // A newcomer may have taken its place by then.
    const isSame = later.kind === kind && (later.moves === unit.moves || later.lives < lives);
    return {
      ...{ kind, name: nameOf(setting, fight, index), hp, max, guard, held, phase },
      flees: changes.some((change) => change.kind === 'flee' && change.unit === index),
      after: isSame ? later.hp : 0,
      badges: badgesOf(unit),
      intent: intentOf(setting, fight, unit),
      phases: kind ? ENEMIES[kind].phases.length : 1,
      willRise: hp === 0 && lives > 0,
      succumbs: succumbs(unit),
      ready: index < PARTY_SIZE ? setting.kit.skills[index].map((skill, slot) => isReady(unit, skill, slot)) : [],
    };
  });
  return {
    round,
    fury: furyOf(setting, fight),
    furyRound: furyRound(setting, fight),
    dice,
    owners,
    rerolls,
    potions,
    units,
    wins: isWon(ended),
  };
}

export interface Preview {
  board: BoardView;
  text: string;
}

export function previewOf(setting: Setting, fight: Fight, chosen: HeroAction): Preview {
  const changes: Change[] = [];
  const field = fieldOf(setting, fight, changes);
  play(field, chosen);
  return { board: boardOf(setting, field.fight), text: describeChanges(changes) };
}
