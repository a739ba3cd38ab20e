import { expect, test } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';
import { SLOW, team } from './support/teams.ts';

test('a blow lands before its damage is told, and a hint takes the focus to its move', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  const sides = [
    { name: 'Ada', team: team('Zapdos, Swift, Thunderbolt') },
    { player: 'normal', team: team('Slowbro, Surf') },
  ];
  await hall.prefer({ animation: 'normal' });
  await hall.goTo('match', (await hall.call('match.start', { game: 'teams', options: { sides } })).id);
  await hall.button(/^Hint/).click(SLOW);
  await expect(hall.button(/^Thunderbolt/)).toBeFocused(SLOW);
  const results = [page.getByRole('list', { name: 'Team of Player 2' }), page.getByRole('group', { name: 'Slowbro' })];
  const causes = await expectCauseBeforeEffect(hall, () => hall.button(/^Swift/).click(), results);
  expect(causes).toEqual(['blow', 'blow']);
});

test('the lobby starts with those at the table, who keep their colours on either side', async ({ hall }) => {
  test.slow();
  const { page } = hall;
  const colours = async (...names: string[]) => {
    await hall.call('players.setTable', { names });
    await hall.goTo('pokemon', 'teams');
    await expect(page.getByLabel('Your name', { exact: true })).toHaveValue(names[0]);
    await expect(page.getByLabel("Opponent's name", { exact: true })).toHaveValue(names[1]);
    await hall.button('Start the battle').click();
    const plates = page.locator('dh-plate .owned');
    await expect(plates).toHaveCount(2, SLOW);
    return plates.evaluateAll((cards) => cards.map((card) => getComputedStyle(card).borderLeftColor));
  };
  const [ada, ben] = await colours('Ada', 'Ben');
  expect(ada).not.toBe(ben);
  expect(await colours('Ben', 'Ada')).toEqual([ben, ada]);
});

test('a battle between two people counts for the games night', async ({ hall }) => {
  test.slow();
  await hall.call('players.setTable', { names: ['Ada', 'Ben'] });
  await hall.call('night.start', { goal: 3 });
  const sides = [
    { name: 'Ada', team: team('Magikarp, Splash') },
    { name: 'Ben', player: 'person', team: team('Zapdos, Thunderbolt') },
  ];
  await hall.goTo('match', (await hall.call('match.start', { game: 'teams', options: { sides } })).id);
  await hall.button(/^Splash/).click(SLOW);
  await hall.button('Ready to choose').click();
  await hall.button(/^Thunderbolt/).click();
  await expect(hall.result).toContainText('Ben wins', SLOW);
  await expect(hall.result).toContainText('1 win of 3');
});
