import type { Analysis } from '../../core/game.ts';
import { bothSides } from '../../core/sides.ts';
import { pairOf } from '../../core/validate.ts';
import { choicesIn, matchChance, roundGame } from './chances.ts';
import { computerStance, withoutSecrets } from './computer.ts';
import { fairHealth } from './fair.ts';
import { fighterSchema, positionSchema } from './model.ts';
import { review } from './review.ts';
import { isDuelOver } from './rules.ts';
import type { TacticsHint, TacticsTypes } from './types.ts';

export const analysis: Analysis<TacticsTypes> = {
  jobs: {
    odds: { input: positionSchema, run: matchChance },
    fairHealth: { input: pairOf(fighterSchema), run: fairHealth },
  },
  search: (state, dice, progress) => ({
    type: 'pick',
    side: 1,
    stance: computerStance(withoutSecrets(state), dice, progress),
  }),
  hint(state, _dice, progress): TacticsHint {
    if (isDuelOver(state)) return [[], []];
    const game = roundGame(state, progress);
    return bothSides((side) =>
      choicesIn(game, side).map((choice, index) => ({ ...choice, share: game.mixes[side][index] })),
    );
  },
  review,
};
