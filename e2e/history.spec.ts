import { expect, test } from './support/app.ts';
import { playPig, watch } from './support/history.ts';
import { matchId, pressAndSettle, showPig } from './support/pig.ts';

const fighters = ['Ada', 'Bo'].map((name) => ({ name, hp: 30, hit: 12, die: 6 }));

test('plays Pig badly on purpose, finds the blunder in the review, and plays on from it', async ({ hall }) => {
  const { page } = hall;
  let position = await showPig(hall, ['Ada', 'Bo'], 10);
  const id = matchId(hall);
  // To a goal of 10, holding after one roll is a blunder whatever the die shows.
  while (!position.outcome) position = await pressAndSettle(hall, 'h');

  await hall.button('Review').click();
  await expect(page.getByText(/stopped too early/)).toBeVisible();
  await expect(page.getByText('% of a win')).toHaveCount(0);
  await hall.button('Show the figures').click();
  const blunder = hall
    .button(/^Ada held at \d; keep rolling .* and \d in this turn.*Blunder: it cost [\d.]+% of a win/)
    .first();
  await blunder.click();
  const revision = Number(await page.getByRole('slider').inputValue());
  await hall.button('Play from here').click();
  await expect(page.getByText('Not in your statistics')).toBeVisible();

  const [practice] = await hall.call('match.unfinished', null);
  const { frames } = await hall.call('history.replay', { id });
  expect((await hall.call('match.open', { id: practice.id })).position.view).toEqual(frames[revision].position.view);
  expect((await pressAndSettle(hall, 'r')).revision).toBeGreaterThan(0);
});

test('charts a classic duel, with no table of luck and skill', async ({ hall }) => {
  const { page } = hall;
  await hall.goTo('review', await watch(hall, 'duel', { fighters }));
  await hall.button('Show the figures').click();
  await expect(page.getByText('Show the chart as a table')).toBeVisible();
  await expect(page.locator('dh-timeline polyline')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Share of a win' })).toHaveCount(0);
});

test('names every look of mark in the chart’s key, and keeps the marks off its scale', async ({ hall }) => {
  const chart = hall.page.locator('dh-timeline');
  // Holding after one roll is an error from the first step on, at the chart's left edge.
  await hall.goTo('review', await playPig(hall, 'easy', 2));
  await expect(chart.locator('.key')).toContainText(/by Ada.*by Computer.*luck/s);
  const looksIn = (selector: string) =>
    chart
      .locator(`${selector} .mark`)
      .evaluateAll((marks) => marks.map((mark) => `${mark.className} ${mark.getAttribute('data-sign')}`));
  expect((await looksIn('.key')).sort()).toEqual([...new Set(await looksIn('.pin'))].sort());

  const plot = (await chart.locator('.plot').boundingBox())!;
  const label = (await chart.getByText('50%').boundingBox())!;
  const mark = (await chart.locator('.pin').first().boundingBox())!;
  expect(label.x + label.width).toBeLessThan(plot.x - mark.width / 2);
});

test('replays by keys, slider and play, copies the log, and carries a match in a file', async ({ hall }) => {
  const { page } = hall;
  const id = await watch(hall, 'duel', { fighters });
  const { log, position } = await hall.call('match.open', { id });
  await hall.button('History').click();
  await hall.button('Review').click();
  const slider = page.getByRole('slider');
  await expect(slider).toHaveValue(`${position.revision}`);
  for (const [key, revision] of [
    ['Home', 0],
    ['ArrowRight', 1],
    ['ArrowRight', 2],
    ['ArrowLeft', 1],
  ] as const) {
    await page.keyboard.press(key);
    await expect(slider).toHaveValue(`${revision}`);
  }
  await slider.fill(`${position.revision - 2}`);
  await hall.button('Play').click();
  await expect(slider).toHaveValue(`${position.revision}`);

  await hall.button('Copy log').click();
  await expect.poll(() => hall.clipboard()).toBe(log.map(({ text }) => text).join('\n'));
  await hall.answerDialogs(hall.file('duel.dicehall-match'));
  await hall.button('Save match…').click();
  await expect(page.getByText('Saved duel.dicehall-match.')).toBeVisible();

  await hall.button('History').click();
  await hall.button('Delete Ada vs Bo').click();
  await expect(page.getByText('No matches yet')).toBeVisible();
  await hall.button('Undo').click();
  await expect(page.getByText('1 match', { exact: true })).toBeVisible();
  await hall.button('Open a match…').click();
  await expect(slider).toHaveValue(`${position.revision}`);
  await hall.button('History').click();
  await hall.drop(hall.file('duel.dicehall-match'));
  await expect(slider).toBeVisible();
  await hall.button('History').click();
  await page.getByLabel('Kind').selectOption('From a file');
  await expect(page.getByRole('list', { name: 'Matches' }).getByRole('listitem')).toHaveText([/Imported/]);
});

test('sets a mistake as a puzzle, and shows the statistics', async ({ hall }) => {
  await playPig(hall, 'easy', 2);
  await hall.button('History').click();
  await hall.page.getByRole('radio', { name: 'Statistics' }).check();
  await expect(hall.page.getByRole('row', { name: /^The Easy computer/ })).toBeVisible();
  await hall.button('Practise my mistakes').click();
  const whose = { player: 'Ada', withCoach: true, utcOffset: 0 };
  const [{ decision }] = (await hall.call('history.puzzles', { ticket: 'test', ...whose })).puzzles;
  await hall.button(new RegExp(`^${decision.best.label}`)).click();
  await expect(hall.page.getByRole('heading', { name: `Right: ${decision.best.label}.` })).toBeVisible();
  await expect(hall.page.getByRole('region', { name: 'Answer' })).toContainText(decision.reason!);
});

test('searches by name, deletes several at once, and restores one from Recently deleted', async ({ hall }) => {
  const { page } = hall;
  const rows = page.getByRole('list', { name: 'Matches' }).getByRole('listitem');
  for (const name of ['Ada', 'Zoë', 'Zoë']) await playPig(hall, 'easy', 20, false, name);
  await hall.button('History').click();
  await page.getByLabel('Name', { exact: true }).fill('zoe');
  await expect(rows).toHaveText([/Zoë.*1 die, goal 60/s, /Zoë/]);
  await page.getByLabel('Keep deleted matches’ results').check();
  await page.getByLabel('Select this page').check();
  await hall.button('Delete 2 matches').click();
  await expect(page.getByText('Deleted “Zoë vs Computer” and “Zoë vs Computer”.')).toBeVisible();
  await expect(page.getByText('No such match')).toBeVisible();

  await page.getByRole('radio', { name: 'Standings' }).check();
  await expect(page.getByText('This counts 2 results from deleted matches.')).toBeVisible();
  await page.getByRole('radio', { name: 'Recently deleted' }).check();
  await hall
    .button(/^Restore .*Zoë/)
    .first()
    .click();
  await expect(hall.button(/^Restore/)).toHaveCount(1);
  await page.getByRole('radio', { name: 'Matches' }).check();
  await expect(rows).toHaveCount(1);
});
