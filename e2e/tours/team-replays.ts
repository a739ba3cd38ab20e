import { SHORT_LOG } from '../../engine/pokemon/showdown/testing.ts';
import { expect, type Tour } from '../support/app.ts';
import { BLUNDER_LOG, SLOW } from '../support/teams.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  const texts = [SHORT_LOG, BLUNDER_LOG, '|gen|3\n|player|p1|Alder\n'];
  await hall.drop(...texts.map((text, index) => hall.file(`${index}.log`, text)));
  await expect(page.getByText('2 battles added to History.')).toBeVisible(SLOW);
  await stop('intake');
  await page.keyboard.press('Escape');

  await hall.drop(hall.file('replay.log', BLUNDER_LOG));
  await expect(page.getByRole('list', { name: 'The turns that decided it' })).toBeVisible(SLOW);
  await stop('review');
  await hall.button('Teams…').click();
  await expect(page.getByRole('option', { name: 'Bide' }).first()).toBeAttached(SLOW);
  await stop('teams');
  await page.keyboard.press('Escape');

  await hall.goTo('history', 'statistics');
  await expect(page.getByText('Commonest errors')).toBeVisible(SLOW);
  await stop('statistics');
  await hall.button('Practise my mistakes').click();
  await expect(hall.button(/^Surf/)).toBeVisible(SLOW);
  await stop('puzzle');
};
export default tour;
