// The network that values a position. It describes each Pokémon, adds up each team, and then looks from each side in turn.
import { bothSides, type Pair } from '../../../core/sides.ts';
import * as at from '../compact/layout.ts';
import { MOVES } from '../compact/moves.ts';
import { MAX_MOVES, MAX_TEAM_SIZE } from '../team.ts';
import { CUES, KINDS } from './cues.ts';
import { MEMBER_FEATURES, SIDE_FEATURES, STANDING, TEAM_HEALTH } from './feature-names.ts';
import { addTo, DIFFERENCE, floats, layer, rowsOf, SIGNS, SUM, ZEROS } from './layer.ts';
import { EVERYONE } from './matchups.ts';

const SPECIES = 152;
/** How many numbers describe a Pokémon, and how many units the two layers above have. */
export const MEMBER = 32;
export const LOWER = 96;
export const UPPER = 64;

/** A side is its features, then its reserves added up, and then the Pokémon that is out. */
export const RESERVES: number = SIDE_FEATURES;
export const ACTIVE: number = RESERVES + MEMBER;
export const SIDE: number = ACTIVE + MEMBER;

/** A side's verdict is how well it stands, and what it wants: in the kind of choice, in a move and in a reserve. */
export const STRENGTH = 0;
export const WANTED_KIND = 1;
export const WANTED_MOVE: number = WANTED_KIND + KINDS;
export const TRAITS = 16;
export const WANTED_RESERVE: number = WANTED_MOVE + TRAITS;
export const VERDICT: number = WANTED_RESERVE + MEMBER;

/** The rows and columns of each table of weights. */
const SHAPES = {
  species: [SPECIES, MEMBER],
  moves: [MOVES.length, MEMBER],
  member: [MEMBER_FEATURES, MEMBER],
  sums: [SIDE, LOWER],
  differences: [SIDE, LOWER],
  lowerBias: [1, LOWER],
  upper: [LOWER, UPPER],
  upperBias: [1, UPPER],
  verdict: [UPPER, VERDICT],
  traits: [MOVES.length, TRAITS],
  cues: [KINDS, CUES],
};

export type Table = keyof typeof SHAPES;
export type Weights = Record<Table, Float32Array>;
export const TABLES = Object.keys(SHAPES) as Table[];
export const shapeOf = (table: Table): number[] => SHAPES[table];

/** In weights.json each weight is a whole number: this many times its size. */
export const WEIGHT_STEPS = 1024;

export function blankWeights(): Weights {
  return Object.fromEntries(TABLES.map((table) => [table, floats(SHAPES[table][0] * SHAPES[table][1])])) as Weights;
}

/** A side's strength is this and the network's correction to it, so that even a new network plays to win. */
const materialIn = (features: Float32Array): number => features[STANDING] + features[TEAM_HEALTH];

/** Pokémon are numbered as in `Position.pokemon`. It keeps every stage of its last run, for the prior and the fit. */
export class Network {
  // What it is told.
  /** What the species and moves of each Pokémon come to, which no turn changes. */
  readonly natures: Float32Array[] = rowsOf(floats(EVERYONE * MEMBER), MEMBER);
  readonly memberFeatures: Float32Array[] = rowsOf(floats(EVERYONE * MEMBER_FEATURES), MEMBER_FEATURES);
  /** By side and place, 1 for a Pokémon that stands: for those in reserve, and for the one that is out. */
  readonly inReserve: Pair<Float32Array> = bothSides(() => floats(MAX_TEAM_SIZE));
  readonly isOut: Pair<Float32Array> = bothSides(() => floats(MAX_TEAM_SIZE));
  private readonly sides = floats(2 * SIDE);
  readonly sideFeatures: Pair<Float32Array> = this.partOfSides(0, SIDE_FEATURES);

  // What it makes of that.
  /** A lead counts for more as the teams shrink. */
  stakes = 1;
  private readonly teams = bothSides(() => floats(MAX_TEAM_SIZE * MEMBER));
  readonly members: Float32Array[] = this.teams.flatMap((team) => rowsOf(team, MEMBER));
  private readonly reserves = this.partOfSides(RESERVES, MEMBER);
  private readonly actives = this.partOfSides(ACTIVE, MEMBER);
  /** The sides meet as their sum and their difference, which takes half the work of looking from each. */
  readonly sums: Float32Array = floats(SIDE);
  readonly differences: Float32Array = floats(SIDE);
  private readonly common = floats(LOWER);
  private readonly lead = floats(LOWER);
  readonly lower: Pair<Float32Array> = bothSides(() => floats(LOWER));
  readonly upper: Pair<Float32Array> = bothSides(() => floats(UPPER));
  readonly verdicts: Pair<Float32Array> = bothSides(() => floats(VERDICT));

  private readonly species: Float32Array[];
  private readonly moves: Float32Array[];

  constructor(readonly weights: Weights) {
    this.species = rowsOf(weights.species, MEMBER);
    this.moves = rowsOf(weights.moves, MEMBER);
  }

  /** Tells it who a Pokémon is, from its record. */
  meet(index: number, pokemon: Int32Array): void {
    const nature = this.natures[index];
    layer(nature, ZEROS, SUM, this.species[pokemon[at.SPECIES]]);
    for (let slot = 0; slot < MAX_MOVES; slot++) addTo(nature, this.moves[pokemon[at.MOVES + slot]]);
  }

  /** The first side's chance. Both sides are read alike, so swapping them gives exactly the other chance. */
  run(): number {
    const { weights, lower, upper, verdicts } = this;
    this.addUpTeam(0);
    this.addUpTeam(1);
    layer(this.sums, ZEROS, SUM, this.sides);
    layer(this.differences, ZEROS, DIFFERENCE, this.sides);
    layer(this.common, weights.lowerBias, this.sums, weights.sums);
    layer(this.lead, ZEROS, this.differences, weights.differences);
    for (let side = 0; side < 2; side++) {
      layer(lower[side], this.common, SIGNS[side], this.lead, 0);
      layer(upper[side], weights.upperBias, lower[side], weights.upper, 0);
      layer(verdicts[side], ZEROS, upper[side], weights.verdict);
    }
    const first = materialIn(this.sideFeatures[0]);
    const second = materialIn(this.sideFeatures[1]);
    this.stakes = 2.1 / Math.sqrt(first + second);
    const lead = first + verdicts[0][STRENGTH] - (second + verdicts[1][STRENGTH]);
    return 1 / (1 + Math.exp(-this.stakes * lead));
  }

  private addUpTeam(side: number): void {
    const { inReserve, isOut, teams } = this;
    for (let place = 0; place < MAX_TEAM_SIZE; place++) {
      if (inReserve[side][place] + isOut[side][place] === 0) continue;
      const index = side * MAX_TEAM_SIZE + place;
      layer(this.members[index], this.natures[index], this.memberFeatures[index], this.weights.member, 0);
    }
    layer(this.reserves[side], ZEROS, inReserve[side], teams[side]);
    layer(this.actives[side], ZEROS, isOut[side], teams[side]);
  }

  private partOfSides(start: number, length: number): Pair<Float32Array> {
    return bothSides((side) => this.sides.subarray(side * SIDE + start, side * SIDE + start + length));
  }
}
