// What a position at the end of a round is worth to the party, in points of health.
import { mean } from '../../core/numbers.ts';
import { ENEMIES, ENEMY_IDS, SPLINTER, type EnemyId } from '../content/enemies.ts';
import type { Move, Phase } from '../content/moves.ts';
import { MOST_ENEMIES, PARTY_SIZE } from '../content/numbers.ts';
import { defenceOf } from '../fight/effects.ts';
import type { Setting } from '../fight/field.ts';
import type { Fight } from '../fight/model.ts';

/** A setting, with what the expert makes of the party's place on the road. */
export interface Outlook {
  setting: Setting;
  /** The health that a potion is worth if it is kept. */
  potion: number;
  /** The damage that a hero can be expected to deal in a round. */
  pace: number;
}

const FALLEN = 9;
const DEFEAT = 500;
/** Even a harmless enemy must be cut down, with dice that could have guarded. */
const COST_OF_HEALTH = 0.25;
const TYPICAL_BLOW = 5;
/** The last few points of a hero's health are worth more than the first. */
const MARGINS = Array.from({ length: 40 }, (_, hp) => -7 * Math.exp(-hp / 5));

function threatOfMove({ aim, damage = 0, times = 1, effect, amount = 0, breaksAt }: Move): number {
  const blows = damage * times * (aim === 'everyone' ? PARTY_SIZE : 1) * (breaksAt ? 0.6 : 1);
  const extras = { poison: amount, bind: 1, drain: 1.5, pierce: 1, heal: amount * 0.7, regrow: amount * 0.5 };
  return blows + (effect ? { ...extras, guard: amount, might: amount * 4, summon: 8 }[effect] : 0);
}

function threatOf({ moves, traits = {} }: Phase): number {
  const { steals = 0, hexes = 0, cover = 0, temper = 0, avenges = 0 } = traits;
  return mean(moves.map(threatOfMove)) + 2 * steals + hexes + cover + temper + avenges / 3;
}

/** The harm that an enemy does in a round. A boss's is the mean of its phases, since each must be fought through. */
const THREATS = new Map<EnemyId | null, number>(ENEMY_IDS.map((id) => [id, mean(ENEMIES[id].phases.map(threatOf))]));

const threats = new Float64Array(MOST_ENEMIES);
const efforts = new Float64Array(MOST_ENEMIES);

/** The harm still to come if the enemies are cut down one by one, in the best order. */
function harmToCome({ units }: Fight, { setting }: Outlook, pace: number): number {
  let line = 0;
  let harm = 0;
  let leader = 1e6;
  for (let index = PARTY_SIZE; index < units.length; index++) {
    const { kind, hp, max, poison, guard, might, lives, traits } = units[index];
    if (hp === 0) continue;
    const toughness = 1 + defenceOf(units, index) / (2 * TYPICAL_BLOW) + 0.3 * (traits.oddOnly + traits.lowOnly);
    const later = lives * max * 0.3 + traits.splits * ENEMIES[SPLINTER].hp - traits.bursts * 0.5;
    const effort = Math.max(1, (hp - (poison * (poison + 1)) / 2.6 + guard + later) * toughness);
    const threat = (THREATS.get(kind) ?? 0) * setting.damage + might;
    if (traits.leads > 0) leader = effort;
    harm += COST_OF_HEALTH * effort + threat * (poison >= hp ? 0 : 0.3);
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
  let worth = fight.potions * outlook.potion;
  let pace = 0;
  let ailments = 0;
  for (let index = 0; index < PARTY_SIZE; index++) {
    const { hp, poison, might, bound } = fight.units[index];
    worth += hp + (hp < MARGINS.length ? MARGINS[hp] : 0) - (hp === 0 ? FALLEN : 0);
    if (hp > 0) pace += outlook.pace + might;
    ailments += (poison * (poison + 1)) / 2.5 + (bound > 1 ? 1.5 : 0);
  }
  const harm = harmToCome(fight, outlook, Math.max(1, pace));
  if (pace === 0) return worth - DEFEAT - harm;
  return harm === 0 ? worth + 2 : worth - harm - ailments;
}
