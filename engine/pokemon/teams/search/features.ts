// What the evaluation is told about one side. Changing any of this calls for a new fit: `npm run strength -- fit`.
import { canTakeStatus, isFestering } from '../compact/conditions.ts';
import * as at from '../compact/layout.ts';
import { MOVES } from '../compact/moves.ts';
import type { Trainer } from '../compact/position.ts';
import { MAX_MOVES, MAX_TEAM_SIZE } from '../team.ts';
import { turnsAsleep, type Duels } from './duels.ts';
import * as feature from './feature-names.ts';
import { EVERYONE, shareTaken } from './matchups.ts';

const LOW_PP = 6;

function describeTeam({ team, foe, side, state }: Trainer, duels: Duels, out: Float64Array): void {
  const { edge, speed } = duels;
  const own = side * MAX_TEAM_SIZE;
  const other = foe.side * MAX_TEAM_SIZE;
  const maySleep = foe.hasStatus(at.ASLEEP) ? 0 : 1;
  const mayFreeze = foe.hasStatus(at.FROZEN) ? 0 : 1;
  let foes = 0;
  let healthyFoes = 0;
  for (let place = 0; place < MAX_TEAM_SIZE; place++) {
    if (foe.team[place][at.HP] === 0) continue;
    foes++;
    if (foe.team[place][at.STATUS] === at.HEALTHY) healthyFoes++;
    let answer = 0;
    for (let mine = 0; mine < MAX_TEAM_SIZE; mine++) {
      const chance = edge[(own + mine) * EVERYONE + other + place];
      if (team[mine][at.HP] > 0 && chance > answer) answer = chance;
    }
    out[feature.MEAN_ANSWER] += answer;
    if (1 - answer > out[feature.WORST_GAP]) out[feature.WORST_GAP] = 1 - answer;
  }
  const eachFoe = 1 / foes;
  const exposed = healthyFoes * eachFoe;
  out[feature.MEAN_ANSWER] *= 2 * eachFoe;
  for (let place = 0; place < MAX_TEAM_SIZE; place++) {
    const pokemon = team[place];
    if (pokemon[at.HP] === 0) continue;
    const index = own + place;
    let quality = 0;
    let outsped = 0;
    for (let rival = 0; rival < MAX_TEAM_SIZE; rival++) {
      if (foe.team[rival][at.HP] === 0) continue;
      quality += eachFoe * edge[index * EVERYONE + other + rival];
      if (speed[index] > speed[other + rival]) outsped += eachFoe;
    }
    const health = pokemon[at.HP] / pokemon[at.MAX_HP];
    const status = pokemon[at.STATUS];
    const talents = duels.talents(index);
    out[feature.STANDING]++;
    out[feature.HEALTH] += health;
    out[feature.QUALITY] += quality;
    out[feature.SQUARED_QUALITY] += quality * quality;
    if (quality > out[feature.BEST_QUALITY]) out[feature.BEST_QUALITY] = quality;
    if (place === state[at.ACTIVE]) out[feature.ACTIVE_QUALITY] = quality;
    if (status === at.FROZEN) {
      out[feature.FROZEN]++;
      out[feature.FROZEN_HEALTH] += health;
      continue;
    }
    out[feature.ROOT_HEALTH] += Math.sqrt(health);
    if (status === at.PARALYSED) out[feature.PARALYSED_HEALTH] += health;
    else if (isFestering(status)) out[feature.FESTERING_HEALTH] += health;
    else if (status >= at.ASLEEP) {
      out[feature.SLEEP_TURNS] += turnsAsleep(pokemon) / 4;
      out[feature.SLEEPING_HEALTH] += (health * turnsAsleep(pokemon)) / 4;
    }
    if (status === at.ASLEEP) continue;
    const readiness = 0.5 * (health + outsped);
    out[feature.OUTSPED] += outsped;
    out[feature.SLEEP_THREAT] = Math.max(
      out[feature.SLEEP_THREAT],
      maySleep * exposed * talents.sleep * (0.5 + readiness),
    );
    out[feature.PARALYSIS_THREAT] += exposed * talents.paralysis * readiness;
    out[feature.FREEZE_THREAT] += mayFreeze * exposed * talents.freeze * health;
    out[feature.HEALING] += talents.healing * Math.sqrt(health);
    out[feature.EXPLOSIONS] += talents.explosion * readiness;
    out[feature.TRAPPING] += talents.trapping * outsped;
    out[feature.BOOSTING] += talents.boosting * health;
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      const pp = pokemon[at.PP + slot];
      if (pp < LOW_PP && pokemon[at.MOVES + slot] !== 0) out[feature.PP_SHORTAGE] += (LOW_PP - pp) / LOW_PP;
    }
  }
}

function describeActive(me: Trainer, duels: Duels, out: Float64Array): void {
  const { state, active, team, foe, ppRecord } = me;
  const own = me.side * MAX_TEAM_SIZE;
  const index = own + state[at.ACTIVE];
  const rival = foe.side * MAX_TEAM_SIZE + foe.state[at.ACTIVE];
  const talents = duels.talents(index);
  const health = active[at.HP] / active[at.MAX_HP];
  const status = active[at.STATUS];
  const isStuck = status >= at.FROZEN || state[at.RECHARGING] === 1 || state[at.TRAPPED] === 1;
  const acts = isStuck ? 0 : status === at.PARALYSED ? 0.75 : 1;
  const leads = 0.5 + 0.5 * Math.sign(state[at.SPEED] - foe.state[at.SPEED]);
  let blow = 0;
  let blast = 0;
  for (let slot = 0; slot < MAX_MOVES && !isStuck; slot++) {
    const move = MOVES[state[at.MOVES + slot]];
    const share = ppRecord[at.PP + slot] > 0 ? acts * shareTaken(me, move) : 0;
    if (move.explodes) blast = share;
    else if (share > blow) blow = share;
  }
  let relief = 0;
  for (let place = 0; place < MAX_TEAM_SIZE; place++) {
    const chance = duels.edge[(own + place) * EVERYONE + rival];
    if (place !== state[at.ACTIVE] && team[place][at.HP] > 0 && chance > relief) relief = chance;
  }
  const knockout = blow * blow * blow * blow;
  const foeHealth = foe.active[at.HP] / foe.active[at.MAX_HP];
  out[feature.ACTIVE_HEALTH] = health;
  out[feature.EDGE] = duels.edge[index * EVERYONE + rival];
  out[feature.RELIEF] = relief;
  out[feature.MOVES_FIRST] = leads;
  out[feature.BLOW] = blow * foeHealth;
  out[feature.KNOCKOUT] = knockout;
  out[feature.FIRST_KNOCKOUT] = knockout * leads;
  out[feature.BLAST] = blast * foeHealth;
  out[feature.RECHARGING] = state[at.RECHARGING];
  out[feature.HELPLESS] = status >= at.FROZEN ? 1 : 0;
  out[feature.PARALYSED] = status === at.PARALYSED ? 1 : 0;
  out[feature.SUBSTITUTE] = state[at.SUBSTITUTE] > 0 ? 1 : 0;
  out[feature.CONFUSED] = state[at.CONFUSION_LEFT] > 0 ? 1 : 0;
  out[feature.HOLDING] = state[at.TRAP_LEFT] > 0 ? 1 : 0;
  out[feature.MAY_TRAP] = acts * leads * talents.trapping;
  out[feature.SHIELDED] = health * (state[at.REFLECT] + state[at.LIGHT_SCREEN] + state[at.STAGES + at.DEFENSE] / 3);
  out[feature.ATTACK_STAGES] = (health * state[at.STAGES + at.ATTACK]) / 3;
  out[feature.SPECIAL_STAGES] = (health * state[at.STAGES + at.SPECIAL]) / 3;
  out[feature.AIM_STAGES] = (state[at.STAGES + at.ACCURACY] + state[at.STAGES + at.EVASION]) / 3;
  out[feature.MAY_PUT_TO_SLEEP] =
    talents.sleep > 0 && canTakeStatus(foe, at.ASLEEP) ? acts * talents.sleep * (0.5 + leads / 2) : 0;
  out[feature.MAY_PARALYSE] = foe.active[at.STATUS] === at.HEALTHY ? acts * talents.paralysis : 0;
  out[feature.MAY_HEAL] = acts * talents.healing * (1 - health);
  out[feature.MAY_HEAL_FIRST] = acts * talents.healing * (1 - health) * leads;
  out[feature.MAY_BOOST] = acts * talents.boosting * health;
  out[feature.DRAINING] = state[at.SEEDED] + state[at.TOXIC] / 4;
  out[feature.LOCKED_IN] = state[at.RAGING] + (state[at.THRASH_MOVE] > 0 ? 0.5 : 0);
}

/** `duels` must be up to date, and both sides must have a Pokémon out. */
export function describeSide(trainer: Trainer, duels: Duels, out: Float64Array): void {
  for (let index = 0; index < feature.OF_THE_TEAM; index++) out[index] = 0;
  describeTeam(trainer, duels, out);
  describeActive(trainer, duels, out);
}
