import { expect, test, type Hall } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';
import { fightOn, SLOW, withRuns } from './support/league.ts';

const heading = ({ page }: Hall, name: string | RegExp) => page.getByRole('heading', { name });
const offers = ({ page }: Hall) => page.getByRole('group', { name: 'Offers' }).getByRole('button');
const own = ({ page }: Hall, name: string) => page.getByRole('button', { name: new RegExp(`^${name} Good against`) });

test('a run starts within three presses, and waits on Home after a kill', async ({ hall }) => {
  await hall.button('Pokémon').click();
  await hall.button('League').click();
  await hall.button(/^Squirtle/).click();
  await expect(hall.button(/^Tackle/)).toBeVisible(SLOW);
  await hall.prefer({ animation: 'normal' });
  const health = ['Squirtle', 'Bulbasaur'].map((name) => hall.page.getByRole('group', { name }).locator('dh-bar'));
  expect(await expectCauseBeforeEffect(hall, () => hall.button(/^Tackle/).click(), health)).toContain('blow');
  await fightOn(hall);
  await hall.button('Continue').click();
  await hall.button('Travel on').click();
  await expect(heading(hall, 'Next: Route 22')).toBeVisible();
  await hall.button('Look around').click();
  await expect(offers(hall)).toHaveCount(3);
  const offered = await offers(hall).allInnerTexts();

  await hall.restart();
  await hall.button(/^Player 1's League/).click();
  await expect(offers(hall)).toHaveText(offered, { ...SLOW, useInnerText: true });
  await offers(hall).first().click();
  await expect(heading(hall, /joins you!$/)).toBeVisible();
  await hall.button('Go on').click();
  await expect(heading(hall, /^Your party: 2 of 2/)).toBeVisible();

  // The Pokémon screen opens on the door last used.
  await hall.button('Dicehall home').click();
  await hall.button('Pokémon').click();
  await expect(hall.button('Battle!')).toBeVisible();
});

test('the estimate follows the party, and a gym gives a badge, an evolution and a gift', async ({ hall }) => {
  const species = ['Charmander', 'Geodude', 'Sandshrew', 'Oddish', 'Bellsprout', 'Pikachu'];
  const page = await withRuns(hall, { misty: { before: 'cerulean', species, party: [0, 1, 2] } });
  const estimate = page.getByRole('status').filter({ hasText: 'Estimated chance' });
  await hall.button(/^Ada's League/).click();
  await expect(estimate).toContainText(/^\s*(Under 1|1?\d)%.*threat is Starmie's Bubble Beam/s, SLOW);
  await own(hall, 'Pikachu').click();
  await expect(own(hall, 'Sandshrew')).toHaveAttribute('aria-pressed', 'false');
  await hall.button('Suggest a party').click();
  await expect(estimate).toContainText(/^\s*(Over )?[89]\d%/);

  await hall.button('Battle!').click();
  await fightOn(hall);
  await hall.button('Continue').click();
  await expect(heading(hall, 'You win the Cascade Badge!')).toBeVisible();
  await hall.button('Go on').click();
  await expect(page.getByText('Oddish evolves into Gloom!')).toBeVisible();
  await hall.button('Travel on').click();
  await hall.button('Look around').click();
  await offers(hall).first().click();
  await hall.button('Go on').click();
  await offers(hall).filter({ hasText: 'Evolves a Pokémon' }).click();
  await hall
    .button(/ becomes /)
    .first()
    .click();
  await expect(page.getByText(/ evolves into /)).toBeVisible();
});

test('giving up ends an Ironman run', async ({ hall }) => {
  await hall.goTo('pokemon', 'league');
  await hall.page.getByRole('radio', { name: 'Ironman' }).check();
  await hall.button(/^Bulbasaur/).click();
  await hall.button('Give up').click(SLOW);
  await hall.page.locator('dh-dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(hall.button('Rematch')).toBeHidden();
  await hall.button('See how far you came').click();
  await expect(heading(hall, 'The road ends at Blue')).toBeVisible();
});

test("a champion enters the Hall of Fame, and the team is kept among the player's", async ({ hall }) => {
  const species = ['Mewtwo', 'Zapdos', 'Articuno', 'Lapras', 'Snorlax', 'Abra'];
  const taught = [
    ['Psychic', 'Blizzard', 'Thunderbolt'],
    ['Thunderbolt'],
    ['Blizzard'],
    ['Surf', 'Thunderbolt'],
    [],
    [],
  ];
  const box = species.map((name, place) => ({ species: name, taught: taught[place], moves: null }));
  const page = await withRuns(hall, { last: { before: 'champion', species, box } });
  await hall.button(/^Ada's League/).click();
  await hall.button('Battle!').click(SLOW);
  await fightOn(hall);
  await hall.button('Continue').click();
  await expect(heading(hall, 'Ada enters the Hall of Fame!')).toBeVisible();
  await hall.button('Save this team').click();
  await expect
    .poll(async () => (await hall.call('teams.list', null)).map(({ members }) => members.length))
    .toEqual([6]);
  await hall.button('Pokédex and fame').click();
  await expect(page.getByRole('img', { name: 'Mewtwo' })).toBeVisible();
});
