// What the network is told about a position. Changing any of this calls for a new fit: `npm run strength -- fit`.
import { canTakeStatus, isFestering } from '../compact/conditions.ts';
import * as at from '../compact/layout.ts';
import { MOVES } from '../compact/moves.ts';
import type { Position, Trainer } from '../compact/position.ts';
import { MAX_MOVES, MAX_TEAM_SIZE } from '../team.ts';
import { turnsAsleep, type Duels } from './duels.ts';
import * as feature from './feature-names.ts';
import { EVERYONE, shareTaken } from './matchups.ts';
import type { Network } from './network.ts';

const LOW_PP = 6;

const flag = (holds: boolean): number => (holds ? 1 : 0);

function describeCondition(pokemon: Int32Array, out: Float32Array): void {
  const health = pokemon[at.HP] / pokemon[at.MAX_HP];
  const status = pokemon[at.STATUS];
  let shortage = 0;
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const pp = pokemon[at.PP + slot];
    if (pp < LOW_PP && pokemon[at.MOVES + slot] !== 0) shortage += (LOW_PP - pp) / LOW_PP;
  }
  out[feature.HEALTH] = health;
  out[feature.ROOT_HEALTH] = Math.sqrt(health);
  out[feature.PARALYSED] = flag(status === at.PARALYSED);
  out[feature.FROZEN] = flag(status === at.FROZEN);
  out[feature.SLEEP_TURNS] = turnsAsleep(pokemon) / 4;
  out[feature.PUT_TO_SLEEP] = flag(status === at.ASLEEP);
  out[feature.FESTERING] = flag(isFestering(status));
  out[feature.PP_SHORTAGE] = shortage;
}

/** How a Pokémon fares against the other side. */
function describeProspects(index: number, foe: Trainer, duels: Duels, out: Float32Array): void {
  const { edge, speed, hp } = duels;
  const first = foe.side * MAX_TEAM_SIZE;
  let foes = 0;
  let total = 0;
  let worst = 1;
  let outsped = 0;
  for (let rival = first; rival < first + MAX_TEAM_SIZE; rival++) {
    if (hp[rival] === 0) continue;
    const chance = edge[index * EVERYONE + rival];
    foes++;
    total += chance;
    if (chance < worst) worst = chance;
    if (speed[index] > speed[rival]) outsped++;
  }
  out[feature.MEAN_DUEL] = (2 * total) / foes - 1;
  out[feature.WORST_DUEL] = worst;
  out[feature.OUTSPED] = outsped / foes;
  const facing = first + foe.state[at.ACTIVE];
  const isFacing = hp[facing] > 0;
  out[feature.DUEL] = isFacing ? 2 * edge[index * EVERYONE + facing] - 1 : 0;
  out[feature.HARM] = isFacing ? Math.min(1, duels.damage(facing, index) / hp[index]) : 0;
  out[feature.THREAT] = isFacing ? Math.min(1, duels.damage(index, facing) / hp[facing]) : 0;
  out[feature.FASTER] = isFacing ? Math.sign(speed[index] - speed[facing]) / 2 : 0;
}

function describeMembers({ team, foe, side, state }: Trainer, duels: Duels, network: Network): void {
  for (let place = 0; place < MAX_TEAM_SIZE; place++) {
    const stands = team[place][at.HP] > 0;
    const isOut = place === state[at.ACTIVE];
    network.inReserve[side][place] = flag(stands && !isOut);
    network.isOut[side][place] = flag(stands && isOut);
    if (!stands) continue;
    const index = side * MAX_TEAM_SIZE + place;
    const out = network.memberFeatures[index];
    out[feature.IS_OUT] = flag(isOut);
    describeCondition(team[place], out);
    describeProspects(index, foe, duels, out);
  }
}

function describeTeam({ team, foe, side }: Trainer, duels: Duels, members: Float32Array[], out: Float32Array): void {
  const { edge, hp } = duels;
  const own = side * MAX_TEAM_SIZE;
  const other = foe.side * MAX_TEAM_SIZE;
  let foes = 0;
  let healthyFoes = 0;
  for (let place = 0; place < MAX_TEAM_SIZE; place++) {
    if (hp[other + place] === 0) continue;
    foes++;
    if (foe.team[place][at.STATUS] === at.HEALTHY) healthyFoes++;
    let answer = 0;
    for (let mine = own; mine < own + MAX_TEAM_SIZE; mine++) {
      const chance = edge[mine * EVERYONE + other + place];
      if (hp[mine] > 0 && chance > answer) answer = chance;
    }
    out[feature.MEAN_ANSWER] += answer;
    if (1 - answer > out[feature.WORST_GAP]) out[feature.WORST_GAP] = 1 - answer;
  }
  out[feature.MEAN_ANSWER] *= 2 / foes;
  const exposed = healthyFoes / foes;
  const maySleep = foe.hasStatus(at.ASLEEP) ? 0 : exposed;
  const mayFreeze = foe.hasStatus(at.FROZEN) ? 0 : exposed;
  for (let place = 0; place < MAX_TEAM_SIZE; place++) {
    if (hp[own + place] === 0) continue;
    const member = members[own + place];
    const health = member[feature.HEALTH];
    out[feature.STANDING]++;
    out[feature.TEAM_HEALTH] += health;
    const status = team[place][at.STATUS];
    if (status === at.FROZEN || status === at.ASLEEP) continue;
    const talents = duels.talents(own + place);
    const readiness = 0.5 * (health + member[feature.OUTSPED]);
    out[feature.SLEEP_THREAT] = Math.max(out[feature.SLEEP_THREAT], maySleep * talents.sleep * (0.5 + readiness));
    out[feature.PARALYSIS_THREAT] += exposed * talents.paralysis * readiness;
    out[feature.FREEZE_THREAT] += mayFreeze * talents.freeze * health;
    out[feature.HEALING] += talents.healing * member[feature.ROOT_HEALTH];
    out[feature.EXPLOSIONS] += talents.explosion * readiness;
    out[feature.TRAPPING] += talents.trapping * member[feature.OUTSPED];
    out[feature.BOOSTING] += talents.boosting * health;
  }
}

function describeEffects({ state, active }: Trainer, out: Float32Array): void {
  const health = active[at.HP] / active[at.MAX_HP];
  out[feature.RECHARGING] = state[at.RECHARGING];
  out[feature.SUBSTITUTE] = (4 * state[at.SUBSTITUTE]) / active[at.MAX_HP];
  out[feature.CONFUSED] = flag(state[at.CONFUSION_LEFT] > 0);
  out[feature.HOLDING] = flag(state[at.TRAP_LEFT] > 0);
  out[feature.REFLECT] = state[at.REFLECT];
  out[feature.SHIELDED] = health * (state[at.REFLECT] + state[at.LIGHT_SCREEN] + state[at.STAGES + at.DEFENSE] / 3);
  out[feature.ATTACK_STAGES] = (health * state[at.STAGES + at.ATTACK]) / 3;
  out[feature.SPECIAL_STAGES] = (health * state[at.STAGES + at.SPECIAL]) / 3;
  out[feature.AIM_STAGES] = (state[at.STAGES + at.ACCURACY] + state[at.STAGES + at.EVASION]) / 3;
  out[feature.DRAINING] = state[at.SEEDED] + state[at.TOXIC] / 4;
  out[feature.LOCKED_IN] = state[at.RAGING] + flag(state[at.THRASH_MOVE] > 0) / 2;
}

function describeOptions(me: Trainer, duels: Duels, out: Float32Array): void {
  const { state, active, foe, ppRecord } = me;
  const own = me.side * MAX_TEAM_SIZE;
  const index = own + state[at.ACTIVE];
  const rival = foe.side * MAX_TEAM_SIZE + foe.state[at.ACTIVE];
  for (let reserve = own; reserve < own + MAX_TEAM_SIZE; reserve++) {
    const chance = duels.edge[reserve * EVERYONE + rival];
    if (reserve !== index && duels.hp[reserve] > 0 && chance > out[feature.RELIEF]) out[feature.RELIEF] = chance;
  }
  if (active[at.STATUS] >= at.FROZEN || state[at.RECHARGING] === 1 || state[at.TRAPPED] === 1) return;
  const acts = active[at.STATUS] === at.PARALYSED ? 0.75 : 1;
  const leads = 0.5 + 0.5 * Math.sign(state[at.SPEED] - foe.state[at.SPEED]);
  let blow = 0;
  let blast = 0;
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = MOVES[state[at.MOVES + slot]];
    const share = ppRecord[at.PP + slot] > 0 ? acts * shareTaken(me, move) : 0;
    if (move.explodes) blast = share;
    else if (share > blow) blow = share;
  }
  const knockout = blow * blow * blow * blow;
  const foeHealth = foe.active[at.HP] / foe.active[at.MAX_HP];
  const talents = duels.talents(index);
  const maySleep = talents.sleep > 0 && canTakeStatus(foe, at.ASLEEP);
  out[feature.BLOW] = blow * foeHealth;
  out[feature.KNOCKOUT] = knockout;
  out[feature.FIRST_KNOCKOUT] = knockout * leads;
  out[feature.BLAST] = blast * foeHealth;
  out[feature.MAY_TRAP] = acts * leads * talents.trapping;
  out[feature.MAY_PUT_TO_SLEEP] = maySleep ? acts * talents.sleep * (0.5 + leads / 2) : 0;
  out[feature.MAY_PARALYSE] = foe.active[at.STATUS] === at.HEALTHY ? acts * talents.paralysis : 0;
  out[feature.MAY_HEAL] = acts * talents.healing * (1 - active[at.HP] / active[at.MAX_HP]);
}

/** `duels` must be up to date. */
export function describe(position: Position, duels: Duels, network: Network): void {
  for (let side = 0; side < 2; side++) {
    const trainer = position.trainers[side];
    const out = network.sideFeatures[side].fill(0);
    describeMembers(trainer, duels, network);
    describeTeam(trainer, duels, network.memberFeatures, out);
    // Sums over a team would dwarf the other features.
    for (let index = 0; index < feature.OF_THE_TEAM; index++) out[index] /= 2;
    if (trainer.active[at.HP] === 0) out[feature.FAINTED] = 1;
    else describeEffects(trainer, out);
    if (!position.hasFainted) describeOptions(trainer, duels, out);
  }
}
