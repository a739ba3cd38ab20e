import { expect, it } from 'vitest';
import { expectEventsToFold } from '../../../../../engine/core/testing.ts';
import { conceal } from '../../../../../engine/pokemon/teams/conceal.ts';
import { teams } from '../../../../../engine/pokemon/teams/game.ts';
import { begin, move, play, randomBattle } from '../../../../../engine/pokemon/teams/testing.ts';
import type { TeamView } from '../../../../../engine/pokemon/teams/types.ts';
import { apply } from './apply.ts';

const shown = ({ turn, trainers, unseen }: TeamView) => ({
  turn,
  unseen,
  sides: trainers.map(({ active, team }) => ({
    active,
    team: team.map(({ name, hp, status }) => ({ name, hp, status })),
  })),
});

it.each([1, 2])(
  'folds the events of battle %i into its views, open and hidden',
  (seed) => {
    const steps = randomBattle(seed, { hidden: true });
    expectEventsToFold(teams, steps, apply, shown);
    const concealed = steps.map((step) => ({
      ...step,
      events: step.events.map((event) => conceal.event(event, step.state)),
    }));
    expectEventsToFold({ ...teams, view: conceal.view }, concealed, apply, shown);
  },
  60_000,
);

it('shows a substitute from when it is made until it breaks', () => {
  const start = begin('Jolteon, Substitute', 'Snorlax, Earthquake');
  let view = teams.view(start.state);
  const worn = play(start, move(), move()).events.map(
    (event) => (view = apply(view, event)).trainers[0].effects.length,
  );
  expect(worn.join('')).toMatch(/^0+1+0+$/);
});
