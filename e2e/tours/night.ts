import { expect, type Tour } from '../support/app.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  await hall.call('players.setTable', { names: ['Ada', 'Ben', 'Mum', 'Dad'] });
  await hall.button('Who is playing?').click();
  await hall.button('Ben').click();
  await page.getByRole('group', { name: 'Hair', exact: true }).getByLabel('Spiky').check();
  await stop('table');
  await hall.button('First to 2 wins').click();
  await expect(hall.button('Stop the night')).toBeVisible();
  await stop('home');

  const players = ['Ada', 'Ben'].map((name) => ({ name, player: 'person' }));
  for (const onward of ['Next game', 'See the podium']) {
    const { id } = await hall.call('match.start', { game: 'pig', options: { players, dice: 1, goal: 100 } });
    await hall.call('match.giveUp', { id, revision: 0, seat: 0 });
    await hall.goTo('match', id);
    await expect(hall.button(onward)).toBeVisible();
  }
  await stop('result');
  await hall.button('See the podium').click();
  await expect(page.getByRole('heading', { name: 'Ben wins the games night!' })).toBeVisible();
  await stop('podium');
};
export default tour;
