// A fight as a screen shows it, and what a placing would make of it.
import { listOf } from '../../core/words.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import { labelOf, type Term } from '../content/glossary.ts';
import { TRAITS } from '../content/moves.ts';
import { PARTY_SIZE } from '../content/numbers.ts';
import { describeChanges } from '../describe.ts';
import { blowOf, forecast } from '../fight/enemy-turn.ts';
import { fieldOf, isWon, nameOf, type Setting } from '../fight/field.ts';
import { EVERYONE, NOBODY, type Change, type Fight, type Play, type Unit } from '../fight/model.ts';
import { isReady, play } from '../fight/plays.ts';
import { furyOf, furyRound } from '../fight/round.ts';
import { describeRider } from './texts.ts';

export interface Badge {
  term: Term;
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
  rerolls: number;
  potions: number;
  units: UnitView[];
  /** Ending the round would win the fight. */
  wins: boolean;
}

const CONDITIONS = ['poison', 'mark', 'frost', 'might', 'riposte'] as const;
const UNNUMBERED: Term[] = ['rises', 'steals', 'hexes', 'oddOnly', 'lowOnly', 'leads', 'bound'];

function badgesOf(unit: Unit): Badge[] {
  const amounts = { ...unit.traits, ...unit, rises: unit.lives };
  return [...CONDITIONS, 'bound' as const, ...TRAITS]
    .filter((term) => amounts[term] > 0)
    .map((term) => ({ term, label: labelOf(term), amount: UNNUMBERED.includes(term) ? null : amounts[term] }));
}

function intentOf({ kit }: Setting, { units }: Fight, unit: Unit): IntentView | null {
  const { intent, target, tally } = unit;
  // Poison works before enemies act.
  if (!intent || unit.hp <= unit.poison) return null;
  const standing = [...kit.names.keys()].filter((hero) => units[hero].hp > 0);
  const targets = target === EVERYONE ? standing : target === NOBODY ? [] : [target];
  return {
    name: intent.name,
    damage: blowOf(unit),
    times: intent.times,
    targets,
    whom: target === EVERYONE ? 'everyone' : listOf(targets.map((hero) => kit.names[hero])),
    rider: describeRider(intent),
    breaksAfter: intent.breaksAt > 0 ? intent.breaksAt - tally : null,
  };
}

export function boardOf(setting: Setting, fight: Fight): BoardView {
  const ended = forecast(setting, fight);
  const { round, dice, rerolls, potions } = fight;
  const units = fight.units.map((unit, index): UnitView => {
    const { kind, hp, max, guard, lives, held } = unit;
    const later = ended.units[index];
    // A newcomer may have taken its place by then.
    const isSame = later.kind === kind && (later.moves === unit.moves || later.lives < lives);
    return {
      ...{ kind, name: nameOf(setting, fight, index), hp, max, guard, held },
      after: isSame ? later.hp : 0,
      badges: badgesOf(unit),
      intent: intentOf(setting, fight, unit),
      phases: kind ? ENEMIES[kind].phases.length : 1,
      willRise: hp === 0 && lives > 0,
      succumbs: hp > 0 && hp <= unit.poison,
      ready: index < PARTY_SIZE ? setting.kit.skills[index].map((skill, slot) => isReady(unit, skill, slot)) : [],
    };
  });
  return { round, fury: furyOf(fight), furyRound: furyRound(fight), dice, rerolls, potions, units, wins: isWon(ended) };
}

export interface Preview {
  board: BoardView;
  text: string;
}

export function previewOf(setting: Setting, fight: Fight, chosen: Play): Preview {
  const changes: Change[] = [];
  const field = fieldOf(setting, fight, changes);
  play(field, chosen);
  return { board: boardOf(setting, field.fight), text: describeChanges(changes) };
}
