// A generation 1 battle as one typed array, for searching only. The simulator plays every real turn.
import type { Pair, Side } from '../../../core/sides.ts';
import { MAX_TEAM_SIZE } from '../team.ts';
import * as at from './layout.ts';

const TEAM_SIZE = at.SIDE_SIZE + MAX_TEAM_SIZE * at.POKEMON_SIZE;

/** One side's views into a position. A place with no Pokémon holds zeros. */
export class Trainer {
  readonly state: Int32Array;
  readonly team: Int32Array[];
  foe: Trainer = this;

  constructor(
    readonly position: Position,
    readonly side: Side,
  ) {
    const view = (from: number, size: number): Int32Array => position.data.subarray(from, from + size);
    const start = 1 + side * TEAM_SIZE;
    this.state = view(start, at.SIDE_SIZE);
    this.team = Array.from({ length: MAX_TEAM_SIZE }, (_, place) =>
      view(start + at.SIDE_SIZE + place * at.POKEMON_SIZE, at.POKEMON_SIZE),
    );
  }

  get active(): Int32Array {
    return this.team[this.state[at.ACTIVE]];
  }

  /** The record that holds the PP of the moves now on the menu. */
  get ppRecord(): Int32Array {
    return this.state[at.TRANSFORMED] ? this.state : this.active;
  }

  hasType(type: number): boolean {
    return this.state[at.TYPES] === type || this.state[at.TYPES + 1] === type;
  }

  /** Whether any of the team has this status, as the Sleep and Freeze Clauses ask. */
  hasStatus(status: number): boolean {
    for (let place = 0; place < MAX_TEAM_SIZE; place++) if (this.team[place][at.STATUS] === status) return true;
    return false;
  }

  get isBeaten(): boolean {
    for (let place = 0; place < MAX_TEAM_SIZE; place++) if (this.team[place][at.HP] > 0) return false;
    return true;
  }
}

export class Position {
  readonly data: Int32Array = new Int32Array(1 + 2 * TEAM_SIZE);
  readonly trainers: Pair<Trainer> = [new Trainer(this, 0), new Trainer(this, 1)];
  /** The first side's Pokémon, then the second's. */
  readonly pokemon: Int32Array[] = this.trainers.flatMap(({ team }) => team);

  constructor() {
    const [first, second] = this.trainers;
    first.foe = second;
    second.foe = first;
  }

  copy(other: Position): this {
    this.data.set(other.data);
    return this;
  }

  /** Whether a Pokémon that is out has fainted. */
  get hasFainted(): boolean {
    return this.trainers[0].active[at.HP] === 0 || this.trainers[1].active[at.HP] === 0;
  }

  /** The first side's score, or -1 while the battle goes on. */
  get result(): number {
    if (!this.hasFainted) return -1;
    if (this.trainers[0].isBeaten) return this.trainers[1].isBeaten ? 0.5 : 0;
    return this.trainers[1].isBeaten ? 1 : -1;
  }
}
