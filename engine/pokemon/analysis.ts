import { z } from 'zod';
import { seededDice } from '../core/dice.ts';
import type { Analysis, Judge } from '../core/game.ts';
import { bothSides, type Pair } from '../core/sides.ts';
import { caption } from './describe.ts';
import { speciesNamed } from './dex.ts';
import { matchupSchema, openingSchema, speciesSchema, stateSchema } from './model.ts';
import { explain } from './reason.ts';
import { speciesIn } from './rules.ts';
import { bestMove, chanceAfter, openingChance } from './solver/choices.ts';
import { randomFairMatchup, rankOpponents } from './solver/fair.ts';
import { evenChance, healthFor } from './solver/head-start.ts';
import { Table } from './solver/table.ts';
import type { PokemonTypes } from './types.ts';

/** Only the latest matchup is kept, which bounds the memory. Its odds, Perfect's moves and its review share it. */
let latest: Table | undefined;

function tableFor(matchup: { species: Pair<string> }): Table {
  const species = speciesIn(matchup);
  if (latest?.species[0] !== species[0] || latest.species[1] !== species[1]) latest = new Table(species);
  return latest;
}

const judge: Judge<PokemonTypes> = {
  exact: true,
  grades: true,
  chance: (state, progress) => tableFor(state).chance(state, progress),
  decision: (state, progress) => ({
    side: state.mover,
    choices: speciesIn(state)[state.mover].moves.map((move) => ({
      action: { move: move.name },
      label: move.name,
      chance: chanceAfter(tableFor(state), state, move, progress),
    })),
  }),
  explain,
  caption,
};

const pastPlay = z.strictObject({ rating: z.number(), battles: z.int().min(0) }).nullable();

export const analysis: Analysis<PokemonTypes> = {
  jobs: {
    odds: {
      input: z.union([matchupSchema, openingSchema, stateSchema]),
      run(asked, progress) {
        if (Array.isArray(asked)) return openingChance(tableFor({ species: asked }), progress);
        const table = tableFor(asked);
        return 'turns' in asked ? table.chance(asked, progress) : openingChance(table, progress, asked.hp);
      },
    },
    healthFor: {
      input: z.strictObject({
        species: matchupSchema,
        aim: z.union([z.number().min(0).max(1), z.tuple([pastPlay, pastPlay])]),
      }),
      run: ({ species, aim }, progress) =>
        healthFor(tableFor({ species }), Array.isArray(aim) ? evenChance(aim) : aim, progress),
    },
    opponents: {
      input: z.strictObject({ species: speciesSchema, side: z.literal([0, 1]) }),
      run: ({ species, side }, progress) => rankOpponents(speciesNamed(species), side, progress),
    },
    fairMatchup: {
      input: z.strictObject({ seed: z.int() }),
      run({ seed }, progress) {
        const species = randomFairMatchup(seededDice(seed), progress);
        return bothSides((side) => species[side].name);
      },
    },
  },
  search: (state, _dice, progress) => ({ move: bestMove(tableFor(state), state, progress).name }),
  judge: () => judge,
};
