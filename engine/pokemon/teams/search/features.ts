// What the evaluation is told about one side. Changing any of this calls for a new fit: `npm run strength -- fit`.
import { canTakeStatus, isFestering } from '../compact/conditions.ts';
import * as at from '../compact/layout.ts';
import { MOVES } from '../compact/moves.ts';
import type { Trainer } from '../compact/position.ts';
import { MAX_MOVES, MAX_TEAM_SIZE } from '../team.ts';
import { turnsAsleep, type Duels } from './duels.ts';
import { EVERYONE, shareTaken } from './matchups.ts';

const TEAM_FEATURES = 24;
export const FEATURES: number = TEAM_FEATURES + 26;
/** The first two features are the number that stand and the sum of their shares of health. */
export const STANDING = 0;
export const HEALTH = 1;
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
    out[2] += answer;
    if (1 - answer > out[3]) out[3] = 1 - answer;
  }
  const eachFoe = 1 / foes;
  const exposed = healthyFoes * eachFoe;
  out[2] *= 2 * eachFoe;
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
    out[STANDING]++;
    out[HEALTH] += health;
    out[4] += quality;
    out[5] += quality * quality;
    if (quality > out[6]) out[6] = quality;
    if (place === state[at.ACTIVE]) out[7] = quality;
    if (status === at.FROZEN) {
      out[8]++;
      out[9] += health;
      continue;
    }
    out[10] += Math.sqrt(health);
    if (status === at.PARALYSED) out[11] += health;
    else if (isFestering(status)) out[12] += health;
    else if (status >= at.ASLEEP) {
      out[13] += turnsAsleep(pokemon) / 4;
      out[14] += (health * turnsAsleep(pokemon)) / 4;
    }
    if (status === at.ASLEEP) continue;
    const readiness = 0.5 * (health + outsped);
    out[15] += outsped;
    out[16] = Math.max(out[16], maySleep * exposed * talents.sleep * (0.5 + readiness));
    out[17] += exposed * talents.paralysis * readiness;
    out[18] += mayFreeze * exposed * talents.freeze * health;
    out[19] += talents.healing * Math.sqrt(health);
    out[20] += talents.explosion * readiness;
    out[21] += talents.trapping * outsped;
    out[22] += talents.boosting * health;
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      const pp = pokemon[at.PP + slot];
      if (pp < LOW_PP && pokemon[at.MOVES + slot] !== 0) out[23] += (LOW_PP - pp) / LOW_PP;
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
  let next = TEAM_FEATURES;
  out[next++] = health;
  out[next++] = duels.edge[index * EVERYONE + rival];
  out[next++] = relief;
  out[next++] = leads;
  out[next++] = blow * foeHealth;
  out[next++] = knockout;
  out[next++] = knockout * leads;
  out[next++] = blast * foeHealth;
  out[next++] = state[at.RECHARGING];
  out[next++] = status >= at.FROZEN ? 1 : 0;
  out[next++] = status === at.PARALYSED ? 1 : 0;
  out[next++] = state[at.SUBSTITUTE] > 0 ? 1 : 0;
  out[next++] = state[at.CONFUSION_LEFT] > 0 ? 1 : 0;
  out[next++] = state[at.TRAP_LEFT] > 0 ? 1 : 0;
  out[next++] = acts * leads * talents.trapping;
  out[next++] = health * (state[at.REFLECT] + state[at.LIGHT_SCREEN] + state[at.STAGES + at.DEFENSE] / 3);
  out[next++] = (health * state[at.STAGES + at.ATTACK]) / 3;
  out[next++] = (health * state[at.STAGES + at.SPECIAL]) / 3;
  out[next++] = (state[at.STAGES + at.ACCURACY] + state[at.STAGES + at.EVASION]) / 3;
  out[next++] = talents.sleep > 0 && canTakeStatus(foe, at.ASLEEP) ? acts * talents.sleep * (0.5 + leads / 2) : 0;
  out[next++] = foe.active[at.STATUS] === at.HEALTHY ? acts * talents.paralysis : 0;
  out[next++] = acts * talents.healing * (1 - health);
  out[next++] = acts * talents.healing * (1 - health) * leads;
  out[next++] = acts * talents.boosting * health;
  out[next++] = state[at.SEEDED] + state[at.TOXIC] / 4;
  out[next] = state[at.RAGING] + (state[at.THRASH_MOVE] > 0 ? 0.5 : 0);
}

/** `duels` must be up to date, and both sides must have a Pokémon out. */
export function describeSide(trainer: Trainer, duels: Duels, out: Float64Array): void {
  for (let feature = 0; feature < TEAM_FEATURES; feature++) out[feature] = 0;
  describeTeam(trainer, duels, out);
  describeActive(trainer, duels, out);
}
