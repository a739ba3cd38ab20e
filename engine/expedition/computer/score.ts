// What a position at the end of a round is worth to the party, in points of health.
import { mean, sumBy } from '../../core/numbers.ts';
import { LASTING, LASTING_KINDS, type Lasting } from '../content/effects.ts';
import { ENEMIES, ENEMY_IDS, SPLINTER, type EnemyId } from '../content/enemies.ts';
import { RIDERS, type Move, type Phase } from '../content/moves.ts';
import { MOST_ENEMIES, PARTY_SIZE } from '../content/numbers.ts';
import { TRAIT_IDS, TRAITS } from '../content/traits.ts';
import { defenceOf } from '../fight/effects.ts';
import { amountOf, type Setting } from '../fight/field.ts';
import type { Fight, Unit } from '../fight/model.ts';

/** A setting, with what the expert makes of the party's place on the road. */
export interface Outlook {
  setting: Setting;
  /** The health that a potion is worth if it is kept. */
  potion: number;
  /** The damage that a hero can be expected to deal in a round. */
  pace: number;
}

// What the expert makes of things, in health.
const FALLEN = 9;
const DEFEAT = 500;
const VICTORY = 2;
const GOLD_LOST_TO_FLIGHT = 1.5;
const UNSPENT_OWN_DIE = 3;
/** The last few points of a hero's health are worth more than the first: `depth` at 0, falling away over `reach`. */
const MARGIN = { depth: 7, reach: 5, most: 40 };
/** Even a harmless enemy must be cut down, with dice that could have guarded. */
const COST_OF_HEALTH = 0.25;
const TYPICAL_BLOW = 5;
/** Shares: of a move that can be broken, that lands; of a round's harm, that any standing enemy is still good for. */
const UNBROKEN = 0.6;
const LAST_GASP = 0.3;
/** Shares that count towards the effort of felling an enemy: of its health if it will rise, and of its burst, against. */
const SECOND_LIFE = 0.3;
const USEFUL_BURST = 0.5;
const NO_LEADER = 1e6;

const MARGINS = Array.from({ length: MARGIN.most }, (_, hp) => -MARGIN.depth * Math.exp(-hp / MARGIN.reach));

function threatOfMove({ aim, damage = 0, times = 1, effect, amount = 0, breaksAt }: Move): number {
  const blows = damage * times * (aim === 'everyone' ? PARTY_SIZE : 1) * (breaksAt ? UNBROKEN : 1);
  return blows + (effect ? RIDERS[effect].threat(amount) : 0);
}

const ofTraits = ({ traits = {} }: Phase, figure: 'threat' | 'toughness'): number =>
  sumBy(TRAIT_IDS, (trait) => (traits[trait] ?? 0) * (TRAITS[trait][figure] ?? 0));

/** The harm that an enemy does in a round, and how its traits slow its fall. A boss's are the mean of its phases. */
const PROFILES = new Map<EnemyId | null, { threat: number; toughness: number }>(
  ENEMY_IDS.map((id) => {
    const { phases } = ENEMIES[id];
    const threat = mean(phases.map((phase) => mean(phase.moves.map(threatOfMove)) + ofTraits(phase, 'threat')));
    return [id, { threat, toughness: 1 + mean(phases.map((phase) => ofTraits(phase, 'toughness'))) }];
  }),
);
const HARMLESS = { threat: 0, toughness: 1 };

const ENDURING = LASTING_KINDS.filter((kind) => LASTING[kind].ends !== 'round');

/** What these effects are worth to the unit that has them. */
function worthOfEffects(unit: Unit, kinds: Lasting[], aims?: 'enemy' | 'hero'): number {
  let worth = 0;
  for (const kind of kinds) {
    const amount = amountOf(unit, kind);
    if (amount === 0) continue;
    const rule = LASTING[kind];
    if (!aims || rule.aims === aims) worth += (rule.aims === 'hero' ? 1 : -1) * rule.worth(amount);
  }
  return worth;
}

const threats = new Float64Array(MOST_ENEMIES);
const efforts = new Float64Array(MOST_ENEMIES);

/** The harm still to come if the enemies are cut down one by one, in the best order. */
function harmToCome({ units }: Fight, { setting }: Outlook, pace: number): number {
  let line = 0;
  let harm = 0;
  let leader = NO_LEADER;
  for (let index = PARTY_SIZE; index < units.length; index++) {
    const unit = units[index];
    const { kind, hp, max, poison, guard, might, lives, traits } = unit;
    if (hp === 0) continue;
    const profile = PROFILES.get(kind) ?? HARMLESS;
    const toughness = profile.toughness + defenceOf(units, index) / (2 * TYPICAL_BLOW);
    const later = lives * max * SECOND_LIFE + traits.splits * ENEMIES[SPLINTER].hp - traits.bursts * USEFUL_BURST;
    const ailments = worthOfEffects(unit, ENDURING, 'enemy') + worthOfEffects(unit, setting.kit.lasts, 'enemy');
    const effort = Math.max(1, (hp + ailments + guard + later) * toughness);
    const threat = profile.threat * setting.damage + might;
    if (traits.leads > 0) leader = effort;
    harm += COST_OF_HEALTH * effort + (poison >= hp ? 0 : threat * LAST_GASP);
    threats[line] = threat;
    efforts[line++] = effort;
  }
  for (let a = 0; a < line; a++) {
    // Nobody outlasts their leader.
    const own = Math.min(efforts[a], leader);
    let waiting = threats[a] * own;
    for (let b = 0; b < a; b++) waiting += Math.min(threats[a] * Math.min(efforts[b], leader), threats[b] * own);
    harm += waiting / pace;
  }
  return harm;
}

export function score(fight: Fight, outlook: Outlook): number {
  const { lasts } = outlook.setting.kit;
  let worth = fight.potions * outlook.potion;
  let pace = 0;
  let passing = 0;
  for (let index = 0; index < PARTY_SIZE; index++) {
    const hero = fight.units[index];
    const { hp } = hero;
    worth += hp + (hp < MARGINS.length ? MARGINS[hp] : 0) - (hp === 0 ? FALLEN : 0);
    if (hp === 0) continue;
    pace += outlook.pace;
    passing += worthOfEffects(hero, ENDURING) + worthOfEffects(hero, lasts, 'hero') + hero.own * UNSPENT_OWN_DIE;
  }
  const harm = harmToCome(fight, outlook, Math.max(1, pace));
  if (pace === 0) return worth - DEFEAT - harm;
  if (harm > 0) return worth - harm + passing;
  return worth + VICTORY - (fight.fled ? GOLD_LOST_TO_FLIGHT : 0);
}
