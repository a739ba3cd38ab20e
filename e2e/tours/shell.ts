import { expect, type Tour } from '../support/app.ts';
import { MAREN } from '../support/party.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  async function visitDialog(name: string, open: () => Promise<unknown>, waitFor = hall.button('Done')) {
    await open();
    await expect(waitFor).toBeVisible();
    await stop(name);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  await expect(hall.button('Pig')).toBeVisible();
  await stop('home');
  await visitDialog('settings', () => hall.button('Settings').click());
  await visitDialog('shortcuts', () => page.keyboard.press('?'));
  await visitDialog('about', () => hall.clickMenu('about'), page.getByText('electron-store'));

  for (const game of ['Party', 'Duel', 'Pig', 'Pokémon', 'Pet']) {
    await hall.button(game).click();
    await visitDialog(`help-${game.toLowerCase().normalize('NFD').replace(/\W/g, '')}`, () =>
      hall.button('How to play').click(),
    );
    await hall.button('Dicehall home').click();
  }

  await hall.answerDialogs(
    hall.file('Maren.txt', MAREN.replace('140/', '-3/')),
    hall.file('Maren, later.txt', MAREN.replace('level 2', 'level 3')),
    hall.file('Tobin.txt', MAREN.replace('wizard', 'rouge')),
  );
  await visitDialog('sheets', () => hall.clickMenu('party.open-sheets'), hall.button('Keep both'));

  await hall.goTo('match', '000000000-pig-played-00000000');
  await expect(page.getByText('That match no longer exists.')).toBeVisible();
  await stop('failed');

  const players = [
    { name: 'Ada', player: 'person' },
    { name: 'Bo', player: 'perfect' },
  ];
  const fighters = ['Cyra', 'Orrin'].map((name) => ({ name, hp: 10, hit: 12, die: 6 }));
  await hall.call('match.start', { game: 'duel', options: { fighters } });
  await hall.call('match.start', { game: 'pig', options: { players, dice: 1, goal: 100 } });
  await hall.button('Back to the hall').click();
  await expect(hall.button(/Continue$/)).toHaveCount(2);
  await stop('home-unfinished');
  await hall.button(/^Ada.*Continue$/).click();
  await visitDialog('give-up', () => hall.button('Give up').click(), page.getByText('It counts as a loss.'));
};
export default tour;
