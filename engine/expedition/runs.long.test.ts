import { expect, it } from 'vitest';
import { seededDice } from '../core/dice.ts';
import { ignoreProgress } from '../core/task.ts';
import { deepFreeze, playOut } from '../core/testing.ts';
import { createStarterParty } from '../party/create.ts';
import { playExpedition } from './api.ts';
import { PLAYERS } from './computer/players.ts';
import { expedition } from './game.ts';
import type { ExpeditionAction } from './model.ts';
import { suspectAt } from './review/lapses.ts';
import { review } from './review/review.ts';
import { legalActions } from './rules.ts';
import { optionsFor } from './testing.ts';

it('plays a whole run through the API, the same for a seed', () => {
  const options = deepFreeze({ party: createStarterParty(1), tier: 1, seed: 1, player: 'simple' as const });
  expect(playExpedition(options)).toEqual(playExpedition(options));
  expect(playExpedition({ ...options, player: 'random' }).won).toBe(false);
  expect(playExpedition({ ...options, player: 'expert' }).won).toBe(true);
  for (const [name, value] of Object.entries({ tier: 11, seed: 0.5, player: 'wise', party: [] }))
    expect(() => playExpedition({ ...options, [name]: value })).toThrow(new RegExp(`^${name}`));
}, 60_000);

it('finds no fault with the round that wins the run', () => {
  const dice = seededDice(1);
  const planned: ExpeditionAction[] = [];
  const steps = playOut(expedition, optionsFor(1), 1, (run) => {
    if (planned.length === 0) planned.push(...PLAYERS.expert(run, dice));
    return planned.shift()!;
  });
  expect(steps.at(-1)!.state.scene).toMatchObject({ type: 'end', won: true });
  expect(suspectAt(steps, steps.length - 2)).toBeNull();
});

it('grades a fight against the expert’s from the same start, and names the wasted rounds', () => {
  const steps = playOut(expedition, optionsFor(1), 1, (run) =>
    run.scene.type === 'map' ? legalActions(run)[0] : legalActions(run).at(-1)!,
  );
  const { points, details } = review(steps, ignoreProgress);
  const { fights, lapses } = details!;
  expect(points.flatMap(({ label }) => label ?? [])).toEqual(['Start', 'Fight 1', 'End']);
  expect([points[0].chance, points.at(-1)!.chance]).toEqual([1, 0]);
  expect(fights).toMatchObject([{ lost: steps.at(-1)!.state.fights[0].before + 3 * 7, grade: 'dear' }]);
  expect(fights[0].expert).toBeLessThan(20);
  expect(lapses.length).toBeOneOf([2, 3, 4, 5]);
  for (const { revision, better, played, health } of lapses) {
    expect([played, health >= 3]).toEqual(['End the round', true]);
    expect(legalActions(steps[revision].state)).toContainEqual(better.steps[0].action);
  }
}, 60_000);
