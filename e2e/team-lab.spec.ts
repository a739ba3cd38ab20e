import { expect, test } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';

const SLOW = { timeout: 90_000 };
const sides = [
  { name: 'Ada', team: [{ species: 'Zapdos', moves: ['Swift', 'Thunderbolt'] }] },
  { player: 'normal', team: [{ species: 'Slowbro', moves: ['Surf'] }] },
];

test('a blow lands before its damage is told, and a hint takes the focus to its move', async ({ hall }) => {
  const { page } = hall;
  await hall.prefer({ animation: 'normal' });
  await hall.goTo('match', (await hall.call('match.start', { game: 'teams', options: { sides } })).id);
  await hall.button(/^Hint/).click(SLOW);
  await expect(hall.button(/^Thunderbolt/)).toBeFocused(SLOW);
  const theirs = page.getByRole('list', { name: 'Team of Player 2' });
  const causes = await expectCauseBeforeEffect(hall, () => hall.button(/^Swift/).click(), [theirs]);
  expect(causes).toEqual(['blow']);
});

test('studies a turn of a battle in the Lab, plays a pair of choices and steps back', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  await hall.goTo('review', (await hall.call('match.start', { game: 'teams', options: { sides } })).id);
  await hall.button('Open in the Lab').click();
  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText('Thunderbolt is best', SLOW);
  await hall.button(/^Swift against Surf/).click();
  await page.locator('dh-lab-outcomes li').getByRole('button').first().click(SLOW);
  await expect(page.locator('dh-team-board')).toContainText('Turn 2', SLOW);
  await hall.button('Step back').click();
  await expect(page.locator('dh-team-board')).toContainText('Turn 1', SLOW);

  await hall.button('Set up…').click();
  await page.getByRole('region', { name: 'Red' }).getByLabel('Reflect').check();
  await expect(page.locator('dh-lab-set-up').getByRole('alert').last()).toContainText(
    'Zapdos does not know Reflect',
    SLOW,
  );
});
