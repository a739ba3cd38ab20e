import { duelOdds } from '../engine/duel/odds.ts';
import { expect, test } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';

test('fights a duel to its end by keyboard alone, and copies its log', async ({ hall }) => {
  await hall.button('Duel').press('Enter');
  await expect(hall.button('Fight!')).toBeFocused();
  await hall.page.keyboard.press('Enter');
  await expect(hall.button('Enter to Fight!')).toBeFocused();
  await expect(hall.page.getByRole('list', { name: 'Chances' })).toContainText('Fighter 1 wins 49.3%');

  for (let round = 1; (await hall.log.filter({ hasText: 'The battle is over!' }).count()) === 0; round++) {
    await expect(hall.log.nth(-4)).toContainText(` ROUND ${round} `);
    await expect(hall.page.getByRole('heading', { name: `Round ${round}` })).toBeVisible();
    await hall.page.keyboard.press('Enter');
    await expect(hall.log.filter({ hasText: new RegExp(` ROUND ${round + 1} |is over`) })).toHaveCount(1);
  }
  await expect(hall.result).toBeVisible();
  await hall.button('Copy').press('Enter');
  await expect
    .poll(() => hall.clipboard())
    .toMatch(
      /^={19} ROUND 1 ={19}\nFighter 1 \(HP: 10\)\nFighter 2 \(HP: 10\)\nEnter to Fight!\n[^]*The battle is over!\nFighter 1 \(HP: -?\d+\)\nFighter 2 \(HP: -?\d+\)$/,
    );
});

test('follows custom fighters with exact odds, and continues after being killed', async ({ hall }) => {
  const chances = () => hall.page.getByRole('list', { name: 'Chances' });
  const firstWins = (hpA: number, hpB: number) =>
    `${(100 * duelOdds({ hp: hpA, hit: 12, die: 6 }, { hp: hpB, hit: 12, die: 8 }).aWins).toFixed(1)}%`;
  await hall.button('Duel').click();
  const hitPoints = hall.page.getByLabel('Hit points');
  await hitPoints.first().fill('501');
  await expect(hitPoints.first()).toHaveAccessibleDescription('Enter a whole number from 1 to 500.');
  await hall.page.getByLabel("First fighter's name").fill('Ada');
  await hitPoints.first().fill('40');
  await hitPoints.last().fill('30');
  await hall.page.getByLabel('Damage die').last().fill('8');
  await expect(chances()).toContainText(`Ada wins ${firstWins(40, 30)}`);

  await hall.button('Fight!').click();
  await hall.button('Enter to Fight!').click();
  await expect(hall.log.filter({ hasText: ' ROUND 2 ' })).toBeVisible();
  const log = await hall.log.allTextContents();

  await hall.restart('kill');
  await hall.button(/Continue$/).click();
  await expect(hall.log).toHaveText(log);
  const meters = await hall.page.getByRole('meter').all();
  const [hpA, hpB] = await Promise.all(meters.map(async (meter) => Number(await meter.getAttribute('aria-valuenow'))));
  await expect(chances()).toContainText(`Ada wins ${firstWins(hpA, hpB)}`);
  await hall.button('Autoplay').click();
  await expect(hall.result).toBeVisible({ timeout: 30_000 });
});

test('lands each die and the blow before it shows the damage', async ({ hall }) => {
  await hall.prefer({ animation: 'fast' });
  const fighters = ['Ada', 'Bo'].map((name) => ({ name, hp: 20, hit: 1, die: 6 }));
  await hall.goTo('match', (await hall.call('match.start', { game: 'duel', options: { fighters } })).id);
  const chances = hall.page.getByRole('list', { name: 'Chances' });
  await expect(chances).toBeVisible();
  const results = [chances, ...(await hall.page.locator('dh-duel-arena dh-bar').all())];
  const causes = await expectCauseBeforeEffect(hall, () => hall.page.keyboard.press('Enter'), results, 'die');
  expect(causes).toEqual(['initiative', 'die', 'damage', 'blow', 'die', 'damage', 'blow']);
});
