import { expect, test } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';
import { doubleClick, hold } from './support/gestures.ts';
import { openSkills, setOut, targets, tray } from './support/expedition.ts';

test('teaches once, previews a dragged die, and undoes it', async ({ hall }) => {
  await hall.goTo('party', 'expedition');
  await setOut(hall);
  await hall
    .button(/^Go to Fight/)
    .first()
    .click();
  await expect(hall.page.getByText('1 of 3.')).toBeVisible();
  const dice = tray(hall).getByRole('button');
  const count = await dice.count();
  await dice.first().dragTo(hall.button(/^Tobin: Strike/));
  await expect(hall.page.getByText('2 of 3.')).toBeVisible();
  await targets(hall).first().hover();
  const preview = await hall.page
    .getByRole('status')
    .getByText(/ takes \d/)
    .innerText();
  await targets(hall).first().click();
  await expect(hall.log.last()).toContainText(preview);
  await expect(hall.page.getByText('3 of 3.')).toBeVisible();
  await hall.button('Undo').click();
  await expect(dice).toHaveCount(count);
  await expect(openSkills(hall).first()).toBeVisible();
  await hall.page.keyboard.press('E');
  await hall.page.keyboard.press('E');
  await expect(hall.page.getByRole('heading', { name: 'Fight 1, round 2' })).toBeVisible();
  await expect(hall.page.getByText(/\d of 3\./)).toBeHidden();
});

test('takes a held key or a double click for one action, and never ends a round unseen', async ({ hall }) => {
  await hall.prefer({ animation: 'normal' });
  await hall.goTo('party', 'expedition');
  await setOut(hall);
  const round = (number: number) => hall.page.getByRole('heading', { name: `Fight 1, round ${number}` });
  await doubleClick(hall.button(/^Go to Fight/).first(), () => expect(round(1)).toBeVisible());
  await hold(hall.page, 'e', () => expect(hall.button('End anyway')).toBeVisible());
  // The second press comes while the enemies act.
  for (let presses = 0; presses < 2; presses++) await hall.page.keyboard.press('E');
  await expect(round(2)).toBeVisible();
  const [id] = (await hall.call('expedition.record', null)).unfinished;
  expect((await hall.call('match.open', { id })).position.revision).toBe(3);
});

test('shows no wound before its blow has struck, nor a roll before it has landed', async ({ hall }) => {
  await hall.prefer({ animation: 'normal' });
  await hall.goTo('party', 'expedition');
  await setOut(hall);
  await hall
    .button(/^Go to Fight/)
    .first()
    .click();
  await expect(tray(hall)).toBeVisible();
  const enemies = await hall.page.getByRole('list', { name: 'Enemies' }).locator('.plate').all();
  await tray(hall).getByRole('button').first().click();
  await hall.button(/^Tobin: Strike/).click();
  await expect(targets(hall).first()).toBeFocused();
  // Not with the pointer, since pointing at a target is meant to show the result beforehand.
  const strike = () => targets(hall).last().dispatchEvent('click');
  expect(await expectCauseBeforeEffect(hall, strike, enemies)).toEqual(['blow']);

  await hall.page.keyboard.press('E');
  await expect(hall.button('End anyway')).toBeVisible();
  const heroes = await hall.page.getByRole('list', { name: 'Party' }).locator('.who, .badges').all();
  const causes = await expectCauseBeforeEffect(hall, () => hall.page.keyboard.press('E'), heroes);
  expect(causes).toEqual([...enemies.map(() => 'blow'), 'dice']);
});

test('scores the daily road, and sets out with a ready party', async ({ hall }) => {
  await hall.goTo('party', 'expedition', 'daily');
  await setOut(hall);
  await expect(hall.page.getByRole('list', { name: 'Relics' }).getByRole('listitem', { name: /Day/ })).toBeVisible();
  await hall.button('Give up').click();
  await hall.page.locator('dh-dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(hall.button('Copy result')).toBeVisible();
  await hall.goTo('party', 'expedition', 'daily');
  await expect(hall.page.getByRole('list', { name: 'Today’s scores' })).toContainText('Player 1 0 points');

  await hall.page.getByLabel('Who sets out').selectOption('Ready parties');
  const party = hall.page.getByRole('group', { name: 'Ready parties' }).getByRole('button').last();
  await party.click();
  const names = await party.locator('b').allInnerTexts();
  await setOut(hall);
  await expect(hall.page.getByRole('list', { name: 'Party' }).getByRole('listitem')).toContainText(names);
});
