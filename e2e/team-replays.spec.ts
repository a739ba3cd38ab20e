import { asPage, SHORT_LOG } from '../engine/pokemon/showdown/testing.ts';
import { expect, test } from './support/app.ts';
import { BLUNDER_LOG, paste, SLOW } from './support/teams.ts';

test('reviews a dropped Showdown page, takes a correction, and plays on from it', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  await hall.drop(hall.file('replay.html', asPage(SHORT_LOG)));
  await expect(page.locator('dh-timeline polyline')).toBeAttached(SLOW);
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('Alder gave up at turn 5');
  await page.getByText('Log', { exact: true }).click();
  await expect(page.getByRole('log')).toContainText('Onlooker says: <b>ouch</b> |win|nobody');
  expect(await page.title()).not.toBe('It ran');

  await hall.button('Teams…').click();
  await page.getByLabel('Guessed Pokémon 3').selectOption('Lapras', SLOW);
  await hall.button('Review it again').click();
  await expect(page.getByRole('list', { name: 'Team of Alder' })).toContainText('Lapras', SLOW);
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('Alder gave up while', SLOW);

  await hall.button('Go to the start').click();
  await hall.button('Open in the Lab').click();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText("Red is Alder. Guessed: Chansey's", SLOW);
  await page.keyboard.press('Alt+ArrowLeft');
  await expect(hall.button('Go to the start')).toBeDisabled();
  await hall.button('Play from here').click();
  await expect(hall.button(/^Switch to Lapras/)).toBeVisible(SLOW);
  await expect(page.getByText('Not in your statistics')).toBeVisible();
});

test('opens several replays from the dialog, and says what to do with a link', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  const files = [SHORT_LOG, asPage(SHORT_LOG), 'https://replay.pokemonshowdown.com/gen1ou-1'];
  await hall.answerDialogs(...files.map((text, index) => hall.file(`${index}.txt`, text)));
  await hall.clickMenu('pokemon.open-replays');
  const dialog = page.locator('dh-replay-intake');
  await expect(dialog).toContainText('1 battle added to History. 1 was there already.', SLOW);
  await expect(dialog).toContainText('2.txt: This is only a link, and Dicehall works offline.');
  await hall.button('Go to History').click();
  await expect(page.getByRole('list', { name: 'Matches' }).getByRole('listitem')).toHaveText([/Alder vs élan/]);
});

test("a pasted replay's blunder is counted in Statistics, and comes back as a puzzle", async ({ hall }) => {
  test.slow();
  const { page } = hall;
  await paste(hall, BLUNDER_LOG);
  await expect(page.getByRole('list', { name: 'The turns that decided it' })).toContainText('Surf was better', SLOW);
  await hall.goTo('history', 'statistics');
  await expect(page.getByText('Won 0 of 1 reviewed replay.')).toBeVisible(SLOW);
  await expect(page.getByText('Held back when an attack was better')).toBeVisible();
  await hall.button('Practise my mistakes').click();
  await hall.button(/^Surf/).click(SLOW);
  await expect(page.getByRole('region', { name: 'Answer' })).toContainText('Right: Surf.');
});

test('opens a replay that is named on the command line', async ({ hall }) => {
  test.slow();
  await hall.quit();
  await hall.launch(hall.file('replay.json', JSON.stringify({ log: BLUNDER_LOG })));
  await expect(hall.page.getByRole('region', { name: 'Replay' })).toContainText('Birch wins in 2 turns', SLOW);
});
