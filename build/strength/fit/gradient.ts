// How each weight bears on the network's errors over a batch of examples: backpropagation.
import type { Side } from '../../../engine/core/sides.ts';
import * as at from '../../../engine/pokemon/teams/compact/layout.ts';
import { Position, type Trainer } from '../../../engine/pokemon/teams/compact/position.ts';
import { CHOICES, openChoices, SWITCH } from '../../../engine/pokemon/teams/compact/turn.ts';
import { CUES } from '../../../engine/pokemon/teams/search/cues.ts';
import {
  addTo,
  DIFFERENCE,
  floats,
  layer,
  rowsOf,
  SIGNS,
  SUM,
  ZEROS,
} from '../../../engine/pokemon/teams/search/layer.ts';
import { EVERYONE } from '../../../engine/pokemon/teams/search/matchups.ts';
import * as shape from '../../../engine/pokemon/teams/search/network.ts';
import { cues, kinds, moveOf, writePrior } from '../../../engine/pokemon/teams/search/prior.ts';
import { MAX_MOVES, MAX_TEAM_SIZE } from '../../../engine/pokemon/teams/team.ts';
import type { Example } from './examples.ts';

export const BATCH = 256;
/** What an error of the prior counts for, beside one of the chance. */
export const PRIOR_WEIGHT = 0.1;

const { MEMBER, SIDE, TRAITS } = shape;

/** Adds `factor` times a stretch of one array to a stretch of another. */
function add(
  to: Float32Array,
  offset: number,
  from: ArrayLike<number>,
  start: number,
  length: number,
  factor: number,
): void {
  for (let index = 0; index < length; index++) to[offset + index] += factor * from[start + index];
}

/** A unit that was off passes no blame. */
function keepLit(blame: Float32Array, units: Float32Array): void {
  for (let unit = 0; unit < units.length; unit++) blame[unit] *= Number(units[unit] > 0);
}

/** One layer's inputs and blames over a batch, whose product is the gradient of its weights. */
class Tape {
  private readonly rows: number;
  private readonly columns: number;
  private readonly inputs: Float32Array;
  private readonly blames: Float32Array;
  private readonly transposed: Float32Array;
  private uses = 0;

  constructor(
    private readonly table: shape.Table,
    most: number,
  ) {
    [this.rows, this.columns] = shape.shapeOf(table);
    this.inputs = floats(most * this.rows);
    this.blames = floats(most * this.columns);
    this.transposed = floats(this.rows * this.columns);
  }

  start(weights: shape.Weights): void {
    const { rows, columns, transposed } = this;
    const table = weights[this.table];
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) transposed[column * rows + row] = table[row * columns + column];
    this.uses = 0;
  }

  note(inputs: Float32Array, blame: Float32Array): void {
    this.inputs.set(inputs, this.uses * this.rows);
    this.blames.set(blame, this.uses++ * this.columns);
  }

  /** Notes a use, and writes the blame of its inputs. */
  passBack(inputs: Float32Array, blame: Float32Array, out: Float32Array): void {
    this.note(inputs, blame);
    layer(out, ZEROS, blame, this.transposed);
  }

  finish(gradient: shape.Weights): void {
    const blames = this.blames.subarray(0, this.uses * this.columns);
    rowsOf(gradient[this.table], this.columns).forEach((out, row) =>
      layer(out, ZEROS, this.inputs.subarray(row), blames, -Infinity, this.rows),
    );
  }
}

export interface Losses {
  /** The squared error of the chance, and the log loss of the prior. */
  chance: number;
  prior: number;
}

export class Gradient {
  readonly tables: shape.Weights = shape.blankWeights();
  private readonly tapes = {
    member: new Tape('member', EVERYONE * BATCH),
    sums: new Tape('sums', BATCH),
    differences: new Tape('differences', BATCH),
    upper: new Tape('upper', 2 * BATCH),
    verdict: new Tape('verdict', 2 * BATCH),
  };
  private readonly species = rowsOf(this.tables.species, MEMBER);
  private readonly moves = rowsOf(this.tables.moves, MEMBER);
  private readonly bothLower = floats(2 * shape.LOWER);
  /** How the loss grows with each stage of the network's last run. */
  private readonly blames = {
    members: rowsOf(floats(EVERYONE * MEMBER), MEMBER),
    side: floats(SIDE),
    sums: floats(SIDE),
    differences: floats(SIDE),
    common: floats(shape.LOWER),
    lead: floats(shape.LOWER),
    lower: rowsOf(this.bothLower, shape.LOWER),
    upper: floats(shape.UPPER),
    verdict: floats(shape.VERDICT),
  };
  private readonly activeBlame = this.blames.side.subarray(shape.ACTIVE, shape.ACTIVE + MEMBER);
  private readonly reservesBlame = this.blames.side.subarray(shape.RESERVES, shape.RESERVES + MEMBER);
  private readonly position = new Position();
  private readonly shares = new Float32Array(CHOICES);

  constructor(private readonly network: shape.Network) {}

  /** Sets `tables` for a batch of at most BATCH, and gives its mean losses. */
  measure(batch: Example[]): Losses {
    const losses = { chance: 0, prior: 0 };
    for (const table of shape.TABLES) this.tables[table].fill(0);
    for (const tape of Object.values(this.tapes)) tape.start(this.network.weights);
    for (const example of batch) this.learn(example, losses);
    for (const tape of Object.values(this.tapes)) tape.finish(this.tables);
    return { chance: losses.chance / batch.length, prior: losses.prior / batch.length };
  }

  private learn(example: Example, losses: Losses): void {
    const { network, position, blames } = this;
    position.data.set(example.data);
    const error = example.evaluation.chanceIn(position) - example.chance;
    losses.chance += error * error;
    for (const blame of blames.members) blame.fill(0);
    for (const trainer of position.trainers) {
      blames.verdict.fill(0)[shape.STRENGTH] = (trainer.side === 0 ? error : -error) * network.stakes;
      losses.prior += this.blamePrior(trainer, example) / 2;
      this.blameLayers(trainer.side);
    }
    this.blameSides();
    for (const trainer of position.trainers) this.blameTeam(trainer, example);
  }

  private blamePrior(me: Trainer, { evaluation, visits }: Example): number {
    const { network, shares, blames, tables } = this;
    const open = openChoices(me);
    if ((open & (open - 1)) === 0) return 0;
    writePrior(me, open, evaluation.duels, network, shares, 0);
    const verdict = network.verdicts[me.side];
    let total = 0;
    for (let choice = 0; choice < CHOICES; choice++) total += visits[me.side * CHOICES + choice];
    let loss = 0;
    for (let choice = 0; choice < CHOICES; choice++) {
      if (!(open & (1 << choice))) continue;
      const target = visits[me.side * CHOICES + choice] / total;
      const error = PRIOR_WEIGHT * (shares[choice] - target);
      loss -= target * Math.log(shares[choice]);
      blames.verdict[shape.WANTED_KIND + kinds[choice]] += error;
      add(tables.cues, kinds[choice] * CUES, cues, choice * CUES, CUES, error);
      if (choice < SWITCH) {
        const row = moveOf(me, choice) * TRAITS;
        add(blames.verdict, shape.WANTED_MOVE, network.weights.traits, row, TRAITS, error);
        add(tables.traits, row, verdict, shape.WANTED_MOVE, TRAITS, error);
      } else {
        const index = me.side * MAX_TEAM_SIZE + choice - SWITCH;
        add(blames.verdict, shape.WANTED_RESERVE, network.members[index], 0, MEMBER, error);
        add(blames.members[index], 0, verdict, shape.WANTED_RESERVE, MEMBER, error);
      }
    }
    return loss;
  }

  private blameLayers(side: Side): void {
    const { network, blames, tapes, tables } = this;
    tapes.verdict.passBack(network.upper[side], blames.verdict, blames.upper);
    keepLit(blames.upper, network.upper[side]);
    addTo(tables.upperBias, blames.upper);
    tapes.upper.passBack(network.lower[side], blames.upper, blames.lower[side]);
    keepLit(blames.lower[side], network.lower[side]);
  }

  private blameSides(): void {
    const { network, blames, tapes } = this;
    layer(blames.common, ZEROS, SUM, this.bothLower);
    layer(blames.lead, ZEROS, DIFFERENCE, this.bothLower);
    addTo(this.tables.lowerBias, blames.common);
    tapes.sums.passBack(network.sums, blames.common, blames.sums);
    tapes.differences.passBack(network.differences, blames.lead, blames.differences);
  }

  private blameTeam({ side, team, state }: Trainer, { evaluation }: Example): void {
    const { network, blames } = this;
    layer(blames.side, blames.sums, SIGNS[side], blames.differences);
    for (let place = 0; place < MAX_TEAM_SIZE; place++) {
      if (team[place][at.HP] === 0) continue;
      const index = side * MAX_TEAM_SIZE + place;
      const blame = blames.members[index];
      addTo(blame, place === state[at.ACTIVE] ? this.activeBlame : this.reservesBlame);
      keepLit(blame, network.members[index]);
      this.tapes.member.note(network.memberFeatures[index], blame);
      const form = this.position.pokemon[evaluation.forms[index]];
      addTo(this.species[form[at.SPECIES]], blame);
      for (let slot = 0; slot < MAX_MOVES; slot++) addTo(this.moves[form[at.MOVES + slot]], blame);
    }
  }
}
