// A rough forecast of each one-against-one fight in a position, which both the evaluation and the prior read.
import { LONGEST_SLEEP } from '../compact/conditions.ts';
import * as at from '../compact/layout.ts';
import type { Trainer, Position } from '../compact/position.ts';
import { MAX_TEAM_SIZE } from '../team.ts';
import { EVERYONE, Matchups, type Talents } from './matchups.ts';

const FROZEN_TURNS = 30;
const column = (): Float64Array => new Float64Array(EVERYONE);

/** As far as a player can tell. */
export function turnsAsleep(pokemon: Int32Array): number {
  if (pokemon[at.STATUS] === at.RESTING) return pokemon[at.SLEEP_LEFT];
  return pokemon[at.STATUS] === at.ASLEEP ? (LONGEST_SLEEP + 1 - pokemon[at.SLEPT]) / 2 : 0;
}

/** Pokémon are numbered as in `Position.pokemon`. Only the figures of those that stand are kept up. */
export class Duels {
  private readonly matchups: Matchups;
  /** The first's chance against the second, at `first * EVERYONE + second`. */
  readonly edge: Float64Array = new Float64Array(EVERYONE * EVERYONE);
  readonly speed: Float64Array = column();
  /** Whose moves and stats each has. */
  readonly form: Int32Array = new Int32Array(EVERYONE);
  /** With its substitute's. It is 0 for one that has fainted. */
  readonly hp: Float64Array = column();
  private readonly idle = column();
  private readonly tempo = column();
  private readonly attack = column();
  private readonly special = column();
  private readonly physicalTaken = column();
  private readonly specialTaken = column();
  /** Above 0 for one that can heal: one over its full health. */
  private readonly healing = column();

  constructor(position: Position) {
    this.matchups = new Matchups(position);
  }

  talents(index: number): Talents {
    return this.matchups.talents[this.form[index]];
  }

  /** HP a turn. */
  damage(user: number, target: number): number {
    const { physical, special, fixed } = this.matchups;
    const pair = this.form[user] * EVERYONE + this.form[target];
    const byForce = physical[pair] * this.attack[user] * this.physicalTaken[target];
    const bySpecial = special[pair] * this.special[user] * this.specialTaken[target];
    const best = byForce > bySpecial ? byForce : bySpecial;
    return best > fixed[pair] ? best : fixed[pair];
  }

  update(position: Position): void {
    this.note(position.trainers[0]);
    this.note(position.trainers[1]);
    const { hp, speed, edge } = this;
    for (let first = 0; first < MAX_TEAM_SIZE; first++) {
      if (hp[first] === 0) continue;
      for (let second = MAX_TEAM_SIZE; second < EVERYONE; second++) {
        if (hp[second] === 0) continue;
        const start = speed[first] > speed[second] ? 0.5 : speed[first] < speed[second] ? -0.5 : 0;
        const mine = this.turnsToWin(first, second) - start;
        const theirs = this.turnsToWin(second, first) + start;
        const chance = (theirs * theirs) / (mine * mine + theirs * theirs);
        edge[first * EVERYONE + second] = chance;
        edge[second * EVERYONE + first] = 1 - chance;
      }
    }
  }

  private turnsToWin(user: number, target: number): number {
    let damage = this.damage(user, target);
    // Small hits count for little against a Pokémon that heals.
    const kept = 0.3 + 1.4 * damage * this.healing[target];
    if (this.healing[target] > 0 && kept < 1 && damage < this.hp[target]) damage *= kept;
    const turns = this.hp[target] / (damage * this.tempo[user]) + 0.4;
    return this.idle[user] + (turns > 1 ? turns : 1);
  }

  private note({ team, state, side, position }: Trainer): void {
    for (let place = 0; place < MAX_TEAM_SIZE; place++) {
      const pokemon = team[place];
      const index = side * MAX_TEAM_SIZE + place;
      this.hp[index] = pokemon[at.HP];
      if (pokemon[at.HP] === 0) continue;
      const status = pokemon[at.STATUS];
      this.idle[index] = status === at.FROZEN ? FROZEN_TURNS : turnsAsleep(pokemon);
      this.tempo[index] = status === at.PARALYSED ? 0.75 : 1;
      if (place === state[at.ACTIVE]) {
        const plain = position.pokemon[state[at.FORM]];
        this.form[index] = state[at.FORM];
        this.hp[index] += state[at.SUBSTITUTE];
        this.idle[index] += state[at.RECHARGING] + state[at.TRAPPED] + (state[at.CONFUSION_LEFT] > 0 ? 1 : 0);
        this.speed[index] = state[at.SPEED];
        this.attack[index] = state[at.ATTACK] / plain[at.ATTACK];
        this.special[index] = state[at.SPECIAL] / plain[at.SPECIAL];
        // Critical hits ignore defences.
        this.physicalTaken[index] = 0.25 + (0.75 * plain[at.DEFENSE]) / (state[at.DEFENSE] << state[at.REFLECT]);
        this.specialTaken[index] = 0.25 + (0.75 * plain[at.SPECIAL]) / (state[at.SPECIAL] << state[at.LIGHT_SCREEN]);
      } else {
        this.form[index] = index;
        this.speed[index] = status === at.PARALYSED ? pokemon[at.SPEED] >> 2 : pokemon[at.SPEED];
        this.attack[index] = status === at.BURNED ? 0.5 : 1;
        this.special[index] = this.physicalTaken[index] = this.specialTaken[index] = 1;
      }
      const heals = this.talents(index).healing > 0 && status !== at.FROZEN && status !== at.ASLEEP;
      this.healing[index] = heals ? 1 / pokemon[at.MAX_HP] : 0;
    }
  }
}
