import { it } from 'vitest';
import { seededDice } from '../../../../engine/core/dice.ts';
import { expectEventsToFold, playOut } from '../../../../engine/core/testing.ts';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import { createStarterParty } from '../../../../engine/party/create.ts';
import { party } from '../../../../engine/party/game.ts';
import { anyAction } from '../../../../engine/party/testing.ts';
import { apply } from './events.ts';

const shown = ({ round, foeHp, heroes }: BattleView) => ({
  round,
  foeHp,
  heroes: heroes.map(({ now, potions, nextLevelAt }) => ({ now, potions, nextLevelAt })),
});

it.each([
  ['automatic', 'skeleton', 3],
  ['automatic', 'goblin', 14],
  ['command', 'skeleton', 3],
  ['command', 'dragon', 1],
])('folds the events of a battle (%s, %s × %i) into its next view', (mode, kind, count) => {
  for (let seed = 0; seed < 12; seed++) {
    const dice = seededDice(seed);
    const options = { members: [], party: createStarterParty(seed), enemies: [{ kind, count }], mode };
    const steps = playOut(party, options, seed, seed % 2 ? (state) => anyAction(state, dice) : undefined);
    expectEventsToFold(party, steps, apply, shown);
  }
});
