// What the network makes of the positions of one battle: the first side's chance, and each side's natural choices.
import * as at from '../compact/layout.ts';
import type { Position } from '../compact/position.ts';
import { CHOICES, openChoices } from '../compact/turn.ts';
import { MAX_TEAM_SIZE } from '../team.ts';
import { Duels } from './duels.ts';
import { describe } from './features.ts';
import type { Network } from './network.ts';
import { writePrior } from './prior.ts';

/** Battles share one network, which knows the Pokémon of the last that used it: these are that battle's forms. */
let latest: Int32Array | undefined;

export class Evaluation {
  readonly duels: Duels;
  /** Whose species and moves the network holds for each Pokémon. Only Transform makes that another's. */
  readonly forms: Int32Array = new Int32Array(2 * MAX_TEAM_SIZE);

  constructor(
    opening: Position,
    readonly network: Network,
  ) {
    this.duels = new Duels(opening);
  }

  /** The first side's chance in a battle that is not over. */
  chanceIn(position: Position): number {
    this.duels.update(position);
    this.introduce(position);
    describe(position, this.duels, this.network);
    return this.network.run();
  }

  /** Writes the priors by side and choice, from `offset` on. A side with one choice is left out. */
  writePriors(position: Position, out: Float32Array, offset: number): void {
    const { trainers } = position;
    this.chanceIn(position);
    for (let side = 0; side < 2; side++) {
      const open = openChoices(trainers[side]);
      if (open & (open - 1)) writePrior(trainers[side], open, this.duels, this.network, out, offset + side * CHOICES);
    }
  }

  private introduce({ pokemon }: Position): void {
    const { forms, duels, network } = this;
    if (latest !== forms) forms.fill(-1);
    latest = forms;
    for (let index = 0; index < forms.length; index++) {
      const form = duels.form[index];
      if (form === forms[index] || pokemon[index][at.HP] === 0) continue;
      forms[index] = form;
      network.meet(index, pokemon[form]);
    }
  }
}
