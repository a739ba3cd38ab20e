import { expect, test } from './support/app.ts';

test('lists every unfinished match and the last result, and continues the oldest', async ({ hall }) => {
  const start = (name: string) => {
    const players = [name, 'Zed'].map((name) => ({ name, player: 'person' }));
    return hall.call('match.start', { game: 'pig', options: { players, dice: 1, goal: 100 } });
  };
  const names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
  for (const name of names) await start(name);
  await hall.call('match.giveUp', { id: (await start('Hal')).id, revision: 0 });
  await hall.restart();

  const listed = (name: string) => hall.page.getByRole('region', { name }).getByRole('listitem');
  await expect(listed('Still on the table')).toContainText(names.toReversed().map((name) => `${name} vs Zed`));
  await expect(listed('Last results')).toContainText(['Hal vs Zed']);
  await hall.button(/^Ada vs Zed/).click();
  await expect(hall.page.getByText('Ada, your roll').first()).toBeVisible();
});
