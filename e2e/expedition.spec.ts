import { cpSync } from 'node:fs';
import path from 'node:path';
import type { Advice } from '../engine/expedition/types.ts';
import type { ExpeditionView } from '../engine/expedition/view/view.ts';
import { expect, test, type Hall } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';
import { doubleClick, hold } from './support/gestures.ts';
import { logged, offers, openSkills, setOut, targets, tray } from './support/expedition.ts';
import type { Locator } from '@playwright/test';

async function reach(hall: Hall, control: Locator, key: string) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 60 && !(await control.evaluate((element) => element.matches(':focus'))); presses++)
    await hall.page.keyboard.press(key);
  await expect(control).toBeFocused();
  await hall.page.keyboard.press('Enter');
}

/** Keys in the expert's next move. Gives false once the boss is on the table. */
async function playByKeys(hall: Hall, id: string) {
  const press = (key: string | number) => hall.page.keyboard.press(`${key}`);
  const { position } = await hall.call('match.open', { id });
  const { scene, path: taken, map } = position.view as ExpeditionView;
  if (taken.length === map.length) return false;
  const { steps } = (await hall.call('match.hint', {
    id,
    revision: position.revision,
    ticket: crypto.randomUUID(),
  })) as Advice;
  const [{ action }] = steps;
  await logged(hall, async () => {
    if (action.type === 'choose') {
      await press(action.offer + 1);
      return reach(
        hall,
        offers(hall)
          .locator(`[data-offer="${action.offer}"]`)
          .nth(action.way ?? 0),
        'ArrowRight',
      );
    }
    if (action.type === 'travel' && scene.type === 'map') return press(scene.lanes.indexOf(action.lane) + 1);
    if (scene.type !== 'fight') return;
    const { dice } = scene.board;
    if (action.type === 'reroll')
      for (const key of ['R', ...action.dice.map((die) => dice[die]), 'R']) await press(key);
    if (action.type === 'end') {
      await press('E');
      if (await hall.button('End anyway').isVisible()) await press('E');
    }
    if (action.type !== 'place' && action.type !== 'potion') return;
    await press(action.type === 'potion' ? 'P' : dice[action.die]);
    // A second press of a face goes on to an own die that shows it.
    const isOwn = action.type === 'place' && action.die < scene.board.owners.length;
    if (isOwn && dice.slice(scene.board.owners.length).includes(dice[action.die])) await press(dice[action.die]);
    const { target, ...aimless } = { target: action.hero, ...action };
    const aims = scene.plays.filter((play) =>
      action.type === 'potion'
        ? play.type === 'potion'
        : Object.entries(aimless).every(([key, value]) => play[key as 'hero'] === value),
    );
    if (action.type === 'place')
      await reach(hall, hall.page.locator(`[data-hero="${action.hero}"][data-slot="${action.slot}"]`), 'ArrowRight');
    const aim = aims.findIndex((play) => ('target' in play ? play.target : play.hero) === target);
    if (aims.length > 1 || action.type === 'potion') await reach(hall, targets(hall).nth(aim), 'ArrowRight');
  });
  return true;
}

test('goes from the lobby to the first boss by keyboard, across a restart', async ({ hall }) => {
  test.setTimeout(600_000);
  await hall.goTo('party', 'expedition');
  await expect(hall.button(/^Set out/)).toBeEnabled();
  await reach(hall, hall.button(/^Set out/), 'Tab');
  await expect(hall.log).toHaveText(['The party enters Thornwood.']);
  const [id] = (await hall.call('expedition.record', null)).unfinished;
  for (let moves = 0; moves < 4; moves++) await playByKeys(hall, id);
  const table = () => hall.page.locator('dh-expedition-fight').getByRole('list', { name: 'Enemies' }).ariaSnapshot();
  const before = await table();

  await hall.restart('kill');
  await hall.goTo('party', 'expedition');
  await reach(hall, hall.button('Continue'), 'Tab');
  await expect.poll(table).toBe(before);
  while (await playByKeys(hall, id));
  await expect(hall.page.getByRole('list', { name: 'Enemies' })).toContainText(/The Goblin King|The Broodmother/);
});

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
  await hall.page.keyboard.press('E');
  const health = hall.page.getByRole('list', { name: 'Party' });
  await expect(hall.button('End anyway')).toBeVisible();
  const causes = await expectCauseBeforeEffect(hall, () => hall.page.keyboard.press('E'), [health]);
  expect(causes).toEqual(['blow', 'dice']);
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

  await hall.page.getByText('Ready parties').click();
  const party = hall.page.getByRole('group', { name: 'Ready parties' }).getByRole('button').last();
  await party.click();
  const names = await party.locator('b').allInnerTexts();
  await setOut(hall);
  await expect(hall.page.getByRole('list', { name: 'Party' }).getByRole('listitem')).toContainText(names);
});

test('plays an expedition of the first release to its end', async ({ hall }) => {
  test.slow();
  await hall.quit();
  cpSync('main/storage/fixtures/version-1/saves', path.join(hall.data, 'saves'), { recursive: true });
  await hall.launch();
  await hall.prefer({ animation: 'off', sound: false });
  const [{ id }] = await hall.call('match.unfinished', null);
  await hall.goTo('match', id);
  await expect(hall.log.first()).toBeVisible();
  const rest = hall.button(/^A rest/);
  const skip = hall.button('Skip to the end');
  for (;;) {
    await expect(rest.or(skip).or(hall.result)).toBeVisible();
    if (await hall.result.isVisible()) break;
    await logged(hall, () => rest.or(skip).click());
  }
  await expect(hall.result).toContainText(/The dragon is slain|Fell at encounter/);
});
