import { expect, it } from 'vitest';
import { seededDice } from '../../../engine/core/dice.ts';
import { expectEventsToFold, playOut } from '../../../engine/core/testing.ts';
import { PLAYERS } from '../../../engine/expedition/computer/players.ts';
import { expedition } from '../../../engine/expedition/game.ts';
import { optionsFor } from '../../../engine/expedition/testing.ts';
import type { ExpeditionView } from '../../../engine/expedition/view/view.ts';
import { apply, keepsChoice } from './events.ts';

const dice = seededDice(1);
const steps = playOut(expedition, optionsFor(1), 1, (run) => PLAYERS.random(run, dice)[0]);
const withinFights = steps.slice(1).flatMap((step, before) => {
  const pair = [steps[before], step];
  return pair.every(({ state }) => state.scene.type === 'fight') ? [pair] : [];
});

it('folds the events of a fight into its dice and the heroes’ health', () => {
  const shown = ({ scene }: ExpeditionView) =>
    scene.type === 'fight' && [scene.board.dice, scene.board.units.slice(0, 4).map(({ hp }) => hp)];
  for (const pair of withinFights) expectEventsToFold(expedition, pair, apply, shown);
});

it('keeps an early press only until the next roll', () => {
  for (const [before, after] of withinFights) {
    const isKept = keepsChoice(expedition.view(before.state), expedition.view(after.state), { type: 'end' });
    expect(isKept).toBe(after.action!.type === 'place' || after.action!.type === 'potion');
  }
});
