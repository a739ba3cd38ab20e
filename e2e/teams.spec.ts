import { readFileSync } from 'node:fs';
import { expect, test, type Hall } from './support/app.ts';
import { SLOW } from './support/teams.ts';

const STRONG = '=== Legends ===\nMewtwo\n- Swift\n- Recover\n\nBolt (Zapdos)\n- Swift\n';
const HARMLESS = [{ species: 'Magikarp', nickname: '', level: 100, moves: ['Splash'] }];

const swift = (hall: Hall) => hall.page.getByRole('button', { name: /^Swift/ });

async function choose(hall: Hall, field: string, team: string) {
  await hall.page.getByLabel(field, { exact: true }).selectOption({ label: team });
}

test('pastes a team, switches, restarts in mid-battle and finishes', async ({ hall }) => {
  test.slow();
  await hall.call('teams.create', { name: 'Pond', members: [...HARMLESS, ...HARMLESS] });
  await hall.goTo('pokemon', 'teams');
  await hall.button('Paste').click();
  const text = hall.page.getByLabel('Text from Showdown, plain or packed');
  await text.fill('Mewtwo\n- Spore');
  await expect(hall.page.getByText('Mewtwo cannot learn Spore')).toBeVisible({ timeout: 30_000 });
  await text.fill(STRONG);
  await expect(hall.page.getByText('Not OU')).toBeVisible();
  await hall.button('Keep this team').click();
  await expect(hall.page.getByRole('img', { name: 'Mewtwo, Zapdos' })).toBeVisible();
  await choose(hall, "Opponent's team", 'Pond');
  await hall.page.getByRole('radio', { name: 'Hard' }).check();
  await hall.button('Start the battle').click();
  await hall.button(/^Switch to Bolt/).click({ timeout: 30_000 });
  await expect(hall.log.last()).toHaveText('Turn 2', { timeout: 30_000 });
  const log = await hall.log.allTextContents();
  expect(log.join('\n')).toContain('Player 1 sends out Bolt.');

  await hall.restart();
  const [{ id }] = await hall.call('match.unfinished', null);
  await hall.goTo('match', id);
  await expect(hall.log).toHaveText(log);
  await expect(hall.page.getByText('what will Bolt do?')).toBeVisible();
  await expect(async () => {
    await hall.page.keyboard.press('1');
    await expect(hall.result).toContainText('Player 1 wins', { timeout: 200 });
  }).toPass({ intervals: [50], timeout: 90_000 });
});

test('hides the first choice from the second person', async ({ hall }) => {
  const team = [{ species: 'Mewtwo', moves: ['Swift', 'Barrier'] }];
  const sides = [
    { name: 'Red', team },
    { name: 'Blue', player: 'person', team },
  ];
  await hall.goTo('match', (await hall.call('match.start', { game: 'teams', options: { sides } })).id);
  await hall.page.getByRole('button', { name: /^Barrier/ }).click();
  await expect(hall.button('Ready to choose')).toBeFocused();
  await expect(hall.page.getByText('Barrier')).toHaveCount(0);
  await hall.page.keyboard.press('Enter');
  await expect(swift(hall)).toBeFocused();
  await hall.page.keyboard.press('1');
  await expect(hall.log.filter({ hasText: "Red's Mewtwo uses Barrier" })).toHaveCount(1);
});

test('builds a team from the keyboard, which outlasts a restart and is copied as text', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  await hall.goTo('pokemon', 'teams');
  await hall.button('Build').click();
  await expect(page.getByLabel('Add a Pokémon')).toBeFocused(SLOW);
  await page.keyboard.type('starmie\n');
  await expect(page.getByLabel('Search moves')).toBeFocused();
  await page.keyboard.type('swift\nsurf\nthunder\nrecov\n');
  await expect(hall.button('Add a Pokémon')).toBeFocused();
  await page.getByLabel('Level').fill('80');
  await hall.button('DVs and EVs').click();
  await page.getByLabel('Attack DV').fill('0');
  await expect(page.getByLabel('HP DV')).toHaveValue('7');
  await expect(page.getByRole('table', { name: 'Stats' })).toContainText('HP 247');
  await expect(page.getByText('Legal in OU')).toBeVisible();
  await expect.poll(async () => (await hall.call('teams.list', null))[0].members[0].ivs?.hp).toBe(14);

  await hall.restart();
  await hall.goTo('pokemon', 'teams');
  await hall.button('Edit Team 1').click();
  await hall.button('Copy as text').click(SLOW);
  await expect
    .poll(() => hall.clipboard())
    .toMatch(/^Starmie\nLevel: 80\nEVs: 252 HP .*\nIVs: 14 HP \/ 0 Atk .*\n- Swift\n- Surf\n- Thunder\n- Recover\n$/);
});

test('takes a dropped team on any screen, mends it, and saves all teams', async ({ hall }) => {
  test.slow();
  await hall.drop(hall.file('mine.txt', 'Alakazam\r\nIVs: 0 Atk\r\n- Psychic\r\n\r\nTaurus\r\n- Body Slam'));
  await hall.button('Mend it').click(SLOW);
  await hall.button('Make it 7').click(SLOW);
  await hall.button(/^Taurus/).click();
  await hall.button('Change').click();
  await hall.button('Tauros').click();
  await expect(hall.page.getByText('Legal in OU')).toBeVisible();
  await hall.button('Done').click();
  await expect(hall.page.getByRole('img', { name: 'Alakazam, Tauros' })).toBeVisible();
  await expect(hall.page.getByLabel("Opponent's team").locator(':checked')).toHaveText('A ladder team');
  await choose(hall, "Opponent's team", 'Random team');
  await expect(hall.page.getByText('Uneven')).toBeVisible();

  await hall.answerDialogs(hall.file('all.txt'));
  await hall.button('Save all teams to a file').click();
  await expect(hall.page.getByText('Saved all.txt')).toBeVisible();
  expect(readFileSync(hall.file('all.txt'), 'utf8')).toMatch(/Tauros\nEVs: 252 HP .*\n- Body Slam/);
});

test("hides the computer's team by default, until the battle is over", async ({ hall }) => {
  test.slow();
  await hall.goTo('pokemon', 'teams');
  await choose(hall, 'Your team', 'Ready-made: Balance');
  await choose(hall, "Opponent's team", 'Ready-made: Ice');
  await hall.button('Start the battle').click();
  await expect(hall.button(/^Seismic Toss/)).toContainText('30% damage', SLOW);
  await expect(hall.page.getByTitle('Not yet seen')).toHaveCount(5);
  await hall.button(/^Seismic Toss/).click();
  await expect(hall.log.filter({ hasText: 'Jynx loses 30% (70% left)' })).toHaveCount(1, SLOW);
  await expect(hall.page.getByText('Articuno')).toHaveCount(0);
  await hall.button('Give up').click();
  await hall.page.locator('dh-dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(hall.page.getByTitle(/^Articuno/)).toBeVisible();
});
