import type { PigView } from '../../engine/pig/types.ts';
import { expect, type Hall, type Tour } from '../support/app.ts';
import { matchId, pressAndSettle, settled } from '../support/pig.ts';

/** Plays behind the screen, holding at `holdAt`, until the position is the one wanted. */
async function playUntil(hall: Hall, holdAt: number, isWanted: (view: PigView) => boolean) {
  const id = matchId(hall);
  await hall.goTo();
  await expect(hall.button('Pig')).toBeVisible();
  for (let { position } = await hall.call('match.open', { id }); !isWanted(position.view as PigView);) {
    const { turnTotal, holdWins } = position.view as PigView;
    const at = { id, revision: position.revision };
    const type = turnTotal >= holdAt && (!holdWins || holdAt === 1) ? 'hold' : 'roll';
    ({ position } = await (position.waitingFor === 'person'
      ? hall.call('match.act', { ...at, action: { type } })
      : hall.call('match.advance', { ...at, all: false })));
  }
  await hall.goTo('match', id);
  return id;
}

/** A bust or a wipe lasts only until the next roll, so it is visited in the replay. */
async function replayAt(hall: Hall, id: string, type: string) {
  const { frames } = await hall.call('history.replay', { id });
  await hall.goTo(
    'review',
    id,
    frames.findLastIndex(({ position }) => (position.view as PigView).last?.type === type),
  );
}

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  const coach = page.getByRole('region', { name: 'Coach' });
  await hall.button('Pig').click();
  await expect(hall.button('Play')).toBeVisible();
  await stop('lobby');
  await hall.button('Head starts…').click();
  await expect(page.getByText('After a match or two')).toBeVisible();
  await stop('head-starts');
  await hall.button('Done').click();
  await hall.button('Play').click();
  await settled(hall);
  await stop('start');
  await coach.getByRole('radio', { name: 'Before' }).check();
  await expect(coach).toContainText('%');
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
  await settled(hall);
  await playUntil(hall, 15, ({ scores, turnTotal }) => Math.min(...scores) > 20 && turnTotal > 10);
  await expect(coach).toContainText('%');
  await stop('choice');
  await coach.getByRole('radio', { name: 'After' }).check();
  await hall.button('Hold').click();
  await expect(page.getByText(', your roll')).toBeVisible();
  await expect(coach).toContainText('Holding at');
  await stop('coach-after');
  await coach.getByRole('radio', { name: 'Before' }).check();
  await playUntil(hall, Infinity, ({ last }) => last?.type === 'wipe');
  await settled(hall);
  const id = await playUntil(hall, 1, ({ standing }) => standing === null);
  await expect(hall.result).toContainText('this month');
  await stop('result');
  await replayAt(hall, id, 'bust');
  await expect(page.getByText('Bust!')).toBeVisible();
  await stop('bust');
  await replayAt(hall, id, 'wipe');
  await expect(page.getByText('Wiped out!')).toBeVisible();
  await stop('wipe');

  await hall.goTo('pig');
  await page.getByRole('radio', { name: '1', exact: true }).check();
  for (let seat = 2; seat < 6; seat++) await hall.button('Add a player').click();
  for (const [seat, name] of ['Ada', 'Bo', 'Bartholomew the Bold', 'ada'].entries())
    await page.getByRole('textbox').nth(seat).fill(name);
  await page.getByRole('radio', { name: 'Normal' }).nth(4).check();
  await page.getByRole('radio', { name: 'Perfect' }).nth(5).check();
  await stop('lobby-six');
  await page.getByRole('textbox').nth(3).fill('Di');
  await hall.button('Play').click();
  await settled(hall);
  await playUntil(hall, 18, ({ round, mover, turnTotal }) => round > 2 && mover < 4 && turnTotal > 8);
  await expect(coach).toContainText('Estimated');
  await stop('six');
  await playUntil(hall, Infinity, ({ standing }) => standing === null);
  await expect(page.getByText('You lose')).toBeVisible();
  await stop('loss');
  await hall.button('Review').click();
  await expect(page.getByText('This is an estimate')).toBeVisible();
  await stop('review-six');

  await hall.goTo('pig', 'train');
  await expect(hall.button('Roll')).toBeVisible();
  await stop('training');
  for (let position = 0; position < 5; position++) {
    await hall.button('Roll').click();
    await expect(page.getByRole('region', { name: 'Answer' })).toBeVisible();
    if (position === 3) await stop('training-answer');
    await hall.button(/^(Next|Finish)$/).click();
  }
  await expect(hall.button('Five more')).toBeVisible();
  await stop('training-done');
};
export default tour;
