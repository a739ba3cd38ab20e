import type { LitElement } from 'lit';
import { expect, test } from './support/app.ts';
import { paste, SLOW, team } from './support/teams.ts';

test('studies a turn of a battle, plays a pair of choices, steps back, and keeps the position', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  const board = page.locator('dh-team-board');
  const sides = [{ team: team('Zapdos, Swift, Thunderbolt') }, { player: 'normal', team: team('Slowbro, Surf') }];
  await hall.goTo('review', (await hall.call('match.start', { game: 'teams', options: { sides } })).id);
  await hall.button('Open in the Lab').click();
  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText('Thunderbolt is best', SLOW);
  await hall.button(/^Swift against Surf/).click();
  await page.locator('dh-lab-outcomes li').getByRole('button').first().click(SLOW);
  await expect(board).toContainText('Turn 2', SLOW);
  // A search of a position that was left behind would never end, and these would wait for it.
  await expect(findings).toContainText("Red's chance", SLOW);
  await hall.button('Step back').click();
  await expect(board).toContainText('Turn 1', SLOW);
  await expect(findings).toContainText('Thunderbolt is best', SLOW);
  await page.getByText('Damage', { exact: true }).click();
  await expect(findings.getByRole('row', { name: /^Thunderbolt/ })).toContainText('71–84%');

  await hall.button('Set up…').click();
  const reflect = page.getByRole('region', { name: 'Red' }).getByLabel('Reflect');
  const problem = page.locator('dh-lab-set-up').getByRole('alert').last();
  await reflect.check();
  await expect(problem).toContainText('Zapdos does not know Reflect', SLOW);
  await reflect.uncheck();
  const health = page.getByLabel("Health of Blue's Slowbro");
  await health.fill('250');
  await page.keyboard.press('Tab');
  await expect(health).toHaveValue('100');
  await health.fill('10');
  // The check of an earlier change can come back while a number is being typed.
  await page.locator('dh-lab-set-up').evaluate((setUp: LitElement) => setUp.requestUpdate());
  await expect(health).toHaveValue('10');
  await page.keyboard.press('Tab');
  await expect(hall.button('Study it')).toBeEnabled(SLOW);
  await hall.button('Study it').click();
  await expect(findings).toContainText('Slowbro (39 of 393 HP)', SLOW);

  await hall.button('Copy as text').click();
  await expect.poll(() => hall.clipboard(), SLOW).toContain('Slowbro (10%, out): Surf');
  await hall.button('Dicehall home').click();
  await paste(hall, await hall.clipboard());
  await expect(board).toContainText('39/393', SLOW);
  await hall.button('Saved positions').click();
  await expect(hall.button('Zapdos against Slowbro, turn 1')).toBeVisible();
});

test('compares two versions of a team against a folder', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  const sets = { Wet: 'Starmie, Surf', Dry: 'Starmie, Harden', 'Rocks/Golem': 'Golem, Earthquake' };
  for (const [name, set] of Object.entries(sets))
    await hall.call('teams.create', { name, members: team(set).map((one) => ({ ...one, nickname: '', level: 100 })) });
  await hall.goTo('pokemon', 'lab', 'test');
  await page.getByLabel('Team', { exact: true }).selectOption({ label: 'Wet' }, SLOW);
  await page.getByLabel('Compare with').selectOption({ label: 'Dry' });
  await page.getByLabel('Against').selectOption({ label: 'My folder Rocks' });
  await page.getByText('50', { exact: true }).click();
  await hall.button('Run the test').click();
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText('Wet is better than Dry', SLOW);
  await expect(results).toContainText('After 50 battles');
  await expect(page.getByRole('region', { name: 'Findings for Dry' })).toContainText("Golem's Earthquake");
});

test("Home offers the day's endgame, and remembers its answer", async ({ hall }) => {
  test.slow();
  const { page } = hall;
  await page.clock.setFixedTime('2027-01-01T12:00:00');
  await page.reload();
  await page.getByText('Daily endgame').click();
  await page.locator('dh-team-orders').getByRole('button').first().click(SLOW);
  await expect(page.getByRole('region', { name: 'Answer' })).toContainText(/is best/);
  await hall.button('Finish').click();
  await expect(hall.button('Pig')).toBeVisible();
  await expect(page.getByText(/(Solved|Missed)\. A new one comes tomorrow/)).toBeVisible();
});
