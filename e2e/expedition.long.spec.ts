import { cpSync } from 'node:fs';
import path from 'node:path';
import type { Locator } from '@playwright/test';
import type { Advice } from '../engine/expedition/types.ts';
import type { ExpeditionView } from '../engine/expedition/view/view.ts';
import { expect, test, type Hall } from './support/app.ts';
import { logged, offers, targets } from './support/expedition.ts';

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
