// What the prior is told about each choice: its kind, and a few cues.
import { canTakeStatus } from '../compact/conditions.ts';
import * as at from '../compact/layout.ts';
import { MOVES, type Move } from '../compact/moves.ts';
import type { Trainer } from '../compact/position.ts';
import { isShielded } from '../compact/status-moves.ts';
import { CHOICES, picksMove, SWITCH } from '../compact/turn.ts';
import { canAffect } from '../compact/use-move.ts';
import { MAX_TEAM_SIZE } from '../team.ts';
import type { Duels } from './duels.ts';
import { aim, EVERYONE, shareTaken } from './matchups.ts';

/** Each kind of choice has its own weights for the same few cues. */
const [ATTACK, RECHARGE, EXPLODE, TRAP, SLEEP, PARALYSE, HEAL, REST, BOOST, SHIELD, OTHER, USELESS] = Array(12).keys();
const WAIT = 12;
const LEAVE = 13;
const REPLACE = 14;
export const CUES = 8;
export const KINDS: number = REPLACE + 1;

function kindOf(me: Trainer, move: Move): number {
  const { state, active, foe } = me;
  if (!move.targetsSelf && !canAffect(me, move)) return USELESS;
  if (move.isAttack) {
    if (move.id === 'counter') return OTHER;
    return move.explodes ? EXPLODE : move.recharges ? RECHARGE : move.traps ? TRAP : ATTACK;
  }
  if (isShielded(foe, move)) return USELESS;
  if (move.status !== at.HEALTHY) {
    if (!canTakeStatus(foe, move.status)) return USELESS;
    return move.status === at.ASLEEP ? SLEEP : move.status === at.PARALYSED ? PARALYSE : OTHER;
  }
  if (move.heals) return move.id === 'rest' ? REST : HEAL;
  if (move.stages > 0) return state[at.STAGES + move.stat] === 6 ? USELESS : BOOST;
  if (move.flag !== 0) return state[move.flag] ? USELESS : SHIELD;
  if (move.id !== 'substitute') return OTHER;
  return state[at.SUBSTITUTE] > 0 || 4 * active[at.HP] <= active[at.MAX_HP] ? USELESS : SHIELD;
}

/** Whether a choice is a move that would do nothing to the Pokémon that is out. */
export function isIdle(me: Trainer, choice: number): boolean {
  return choice < SWITCH && picksMove(me) && kindOf(me, MOVES[me.state[at.MOVES + choice]]) === USELESS;
}

/** For each open choice, writes its kind, and its cues at `choice * CUES`. */
export function readCues(me: Trainer, open: number, duels: Duels, kinds: Int32Array, cues: Float64Array): void {
  const { state, active, foe } = me;
  const own = me.side * MAX_TEAM_SIZE;
  const index = own + state[at.ACTIVE];
  const rival = foe.side * MAX_TEAM_SIZE + foe.state[at.ACTIVE];
  const isFacing = foe.active[at.HP] > 0;
  const foeIsStuck = foe.active[at.STATUS] >= at.FROZEN || foe.state[at.RECHARGING] === 1 ? 1 : 0;
  for (let choice = 0; choice < CHOICES; choice++) {
    if (!(open & (1 << choice))) continue;
    const fighter = choice < SWITCH ? index : own + choice - SWITCH;
    const pokemon = me.position.pokemon[fighter];
    let next = choice * CUES;
    cues[next++] = 1;
    cues[next++] = pokemon[at.HP] / pokemon[at.MAX_HP];
    cues[next++] = isFacing ? duels.edge[fighter * EVERYONE + rival] : 0.5;
    cues[next++] = isFacing ? Math.min(1, duels.damage(rival, fighter) / pokemon[at.HP]) : 0;
    cues[next++] = isFacing && duels.speed[fighter] > duels.speed[rival] ? 1 : 0;
    if (choice >= SWITCH) {
      kinds[choice] = active[at.HP] > 0 ? LEAVE : REPLACE;
      cues[next++] = pokemon[at.STATUS] >= at.FROZEN ? 1 : 0;
      cues[next++] = isFacing ? Math.min(1, duels.damage(fighter, rival) / foe.active[at.HP]) : 0;
      cues[next] = active[at.HP] > 0 ? (state[at.STAGES + at.ATTACK] + state[at.STAGES + at.SPECIAL]) / 4 : foeIsStuck;
      continue;
    }
    const move = MOVES[state[at.MOVES + choice]];
    kinds[choice] = picksMove(me) ? kindOf(me, move) : WAIT;
    if (!picksMove(me)) {
      cues[next++] = state[at.TRAP_LEFT] > 0 ? 1 : 0;
      cues[next++] = state[at.TRAPPED];
      cues[next] = foeIsStuck;
    } else if (move.isAttack) {
      const share = shareTaken(me, move);
      cues[next++] = Math.sqrt(share);
      cues[next++] = share * share * share;
      cues[next] = move.status !== at.HEALTHY && canTakeStatus(foe, move.status) ? move.effectChance / 77 : 0;
    } else {
      cues[next++] = move.heals ? (active[at.HP] === active[at.MAX_HP] ? 1 : 0) : aim(move);
      cues[next++] = move.stages > 0 ? state[at.STAGES + move.stat] / 4 : foe.active[at.HP] / foe.active[at.MAX_HP];
      cues[next] = foeIsStuck;
    }
  }
}
