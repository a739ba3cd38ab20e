import { expect, it } from 'vitest';
import { seededDice } from '../core/dice.ts';
import { teamProblems } from '../pokemon/teams/sim/legality.ts';
import { PLAYERS } from './computer/players.ts';
import { boxOf, largestParty } from './members.ts';
import { MODES, runSchema, STARTERS } from './model.ts';
import { afterBattle, isChampion } from './progress.ts';
import { act, newRun } from './rules.ts';
import { viewOf } from './view.ts';

it.each(MODES)('keeps every step of a run in %s legal, savable and showable', (mode) => {
  for (const [seed, starter] of STARTERS.entries()) {
    const dice = seededDice(seed);
    let run = newRun({ seed, mode, starter });
    while (run.phase !== 'over') {
      expect(runSchema.parse(run)).toEqual(run);
      const view = viewOf(run);
      if (run.phase === 'recruit') expect(new Set(view.wild.map(({ name }) => name)).size).toBe(3);
      if (run.phase === 'gift') expect(view.gifts.map(({ takers }) => takers.length > 0)).not.toContain(false);
      if (run.phase === 'ready') {
        expect(teamProblems(boxOf(run))).toEqual([]);
        expect(view.party).toHaveLength(largestParty(run));
        run = afterBattle({ ...run, party: view.party }, true);
      } else run = act(run, run.phase === 'won' ? { type: 'travel' } : PLAYERS.hurried.take(run, dice));
    }
    expect(isChampion(run)).toBe(true);
    expect(run.box).toHaveLength(21);
    expect(run.had).toEqual(expect.arrayContaining(viewOf(run).box.map(({ number }) => number)));
  }
});
