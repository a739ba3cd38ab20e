import { expect, type Tour } from '../support/app.ts';
import { playPig, watch } from '../support/history.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  async function visit(name: string, route: (string | number)[], shown: string | RegExp) {
    await hall.goTo(...route);
    await expect(page.getByText(shown).first()).toBeVisible();
    await stop(name);
  }

  await visit('empty', ['history'], 'No matches yet');
  await visit('no-statistics', ['history', 'statistics'], 'Nothing to count yet');
  await visit('no-dice', ['history', 'dice'], 'No dice rolled yet');
  await visit('no-puzzles', ['puzzles'], 'No mistakes to practise');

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
  await visit('statistics', ['history', 'statistics'], /Your decisions cost/);
  await visit('dice', ['history', 'dice'], /The mean roll/);
  await visit('review-pig', ['review', timid, 5], /; the dice /);
  await visit('review-duel', ['review', duel, 1], /^Cyra had no choice/);
  await visit('review-pokemon', ['review', classic, 1], /^Golem .*; the dice /);
  await visit('review-party', ['review', battle, 1], /its chances are estimates/);
  await visit('replay', ['review', unfinished.id], 'Continue this match');
  await visit('puzzle', ['puzzles'], /You have been here before/);
  await page.keyboard.press('r');
  await expect(page.getByText(/In the match you chose/)).toBeVisible();
  await stop('puzzle-answered');
};
export default tour;
