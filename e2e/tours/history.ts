import { expect, type Tour } from '../support/app.ts';
import { playClassic, playPig, watch } from '../support/history.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  async function visit(name: string, route: (string | number)[], shown: string | RegExp) {
    await hall.goTo(...route);
    await expect(page.getByText(shown).first()).toBeVisible();
    await stop(name);
  }

  await visit('empty', ['history'], 'No matches yet');
  await visit('no-statistics', ['history', 'statistics'], 'No matches played here yet');
  await visit('no-dice', ['history', 'dice'], 'No dice rolled yet');
  await visit('no-puzzles', ['history', 'mistakes'], 'No mistakes to practise');
  await visit('no-standings', ['history', 'standings'], 'No results yet');
  await visit('none-deleted', ['history', 'deleted'], 'Nothing deleted');

  const timid = await playPig(hall, 'perfect', 2);
  for (const holdAt of [6, 10, 14, 20]) await playPig(hall, holdAt < 14 ? 'easy' : 'normal', holdAt, holdAt === 14);
  const { party: members } = await hall.call('roster.createStarters', null);
  const battle = await watch(hall, 'party', { members, enemies: [{ kind: 'skeleton', count: 5 }] });
  const fighters = ['Cyra', 'Orrin'].map((name) => ({ name, hp: 10, hit: 12, die: 6 }));
  const duel = await watch(hall, 'duel', { fighters });
  const classic = await watch(hall, 'pokemon', {
    players: [
      { species: 'Golem', player: 'easy' },
      { species: 'Pinsir', player: 'perfect' },
    ],
  });
  const unfinished = await hall.call('history.practise', { id: timid, revision: 4 });

  await visit('list', ['history'], '9 matches');
  await page.getByLabel('Select this page').check();
  await stop('selected');
  await visit('home', [], 'Last results');
  await visit('standings', ['history', 'standings'], 'Its rating never changes');
  await hall.page.getByText('Rename or remove a player').click();
  await hall.button('Rename or merge Orrin').click();
  await page.getByLabel('Name', { exact: true }).fill('cyra');
  await stop('merge');
  await hall.button('Cancel').click();
  await hall.button('Remove Orrin').click();
  await visit('deleted', ['history', 'deleted'], /kept for 30 more days/);
  await hall.goTo('history', 'statistics');
  await page.getByLabel('Player').selectOption('Ada');
  await expect(page.getByText(/Your decisions cost/)).toBeVisible();
  await stop('statistics');
  await visit('dice', ['history', 'dice'], /The mean roll/);
  await visit('review-pig', ['review', timid, 5], /You stopped too early/);
  await visit('review-duel', ['review', duel, 1], /luck decided it\. Cyra had no choices/);
  await visit('review-pokemon', ['review', classic, 1], /\. Golem (missed|played|made)/);
  await visit('review-party', ['review', battle, 1], /^This is an estimate, from many/);
  await visit('replay', ['review', unfinished.id], 'Continue this match');
  await hall.goTo('history', 'mistakes');
  await page.getByLabel('Player').selectOption('Ada');
  await expect(hall.button('Roll')).toBeVisible();
  await stop('puzzle');
  await page.keyboard.press('r');
  await expect(page.getByText(/In the match you chose/)).toBeVisible();
  await stop('puzzle-answered');

  await visit('classic-loss', ['match', await playClassic(hall, 'Bo')], /this month/);
  await hall.goTo('history', 'mistakes');
  await page.getByLabel('Player').selectOption('Bo');
  await expect(page.getByText('What will Golem do?')).toBeVisible();
  await stop('classic-puzzle');
  await page.getByRole('group', { name: 'Moves' }).getByRole('button').first().click();
  await expect(page.getByText(/In the match you chose/)).toBeVisible();
  await stop('classic-puzzle-answered');
};
export default tour;
