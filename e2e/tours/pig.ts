import type { PigView } from '../../engine/pig/types.ts';
import { expect, type Hall, type Tour } from '../support/app.ts';
import { matchId, pigPosition, pressAndSettle } from '../support/pig.ts';

/** Plays behind the screen, holding at `holdAt`, until the position is the one wanted. */
async function playUntil(hall: Hall, holdAt: number, isWanted: (view: PigView) => boolean) {
  for (let { view, revision } = await pigPosition(hall); !isWanted(view);) {
    const isSafe = view.scores[view.mover] + view.turnTotal < view.goal || holdAt === 1;
    const type = view.turnTotal >= holdAt && isSafe ? 'hold' : 'roll';
    const { position } = await hall.call('match.act', { id: matchId(hall), revision, action: { type } });
    [view, revision] = [position.view as PigView, position.revision];
  }
  await hall.page.reload();
}

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  const coach = page.getByRole('region', { name: 'Coach' });
  await hall.button('Pig').click();
  await expect(hall.button('Play')).toBeVisible();
  await stop('lobby');
  await hall.button('Play').click();
  await expect(coach).toContainText('53.1%');
  await stop('start');
  await pressAndSettle(hall, 'r');
  await page.keyboard.press('m');
  await expect(page.getByRole('application')).toBeVisible();
  await stop('map');
  await page.getByRole('radio', { name: 'Table' }).check();
  await stop('map-table');
  await page.keyboard.press('Escape');

  await hall.goTo('pig');
  await page.getByRole('radio', { name: 'Person' }).last().check();
  await page.getByRole('radio', { name: '2' }).check();
  await page.getByLabel('Goal').fill('5');
  await expect(page.getByText('Enter a whole number from 10 to 200.')).toBeVisible();
  await stop('lobby-error');
  await page.getByLabel('Goal').fill('100');
  await hall.button('Play').click();
  await expect(hall.button('Roll')).toBeVisible();
  await playUntil(hall, 15, ({ scores, turnTotal }) => Math.min(...scores) > 20 && turnTotal > 10);
  await expect(coach).toContainText('%');
  await stop('choice');
  await playUntil(hall, Infinity, ({ last }) => last?.type === 'bust');
  await expect(page.getByText('Bust!')).toBeVisible();
  await stop('bust');
  await hall.button('Hide the coach').click();
  await playUntil(hall, Infinity, ({ last }) => last?.type === 'wipe');
  await expect(page.getByText('Wiped out!')).toBeVisible();
  await stop('wipe');
  await playUntil(hall, 1, ({ standing }) => standing === null);
  await expect(hall.result).toBeVisible();
  await stop('result');
};
export default tour;
