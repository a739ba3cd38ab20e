import { renderScore } from '../renderer/ui/sounds/render.ts';
import { SCORES } from '../renderer/ui/sounds/scores.ts';
import { expect, test, type Hall } from './support/app.ts';

const styleOf =
  ({ page }: Hall, property: string) =>
  () =>
    page.evaluate((name) => getComputedStyle(document.body).getPropertyValue(name), property);
const LIGHT = 'rgb(239, 230, 212)';
const DARK = 'rgb(23, 20, 18)';

test('keeps the theme, animation speed and sound across a restart', async ({ hall }) => {
  await hall.button('Settings').click();
  await hall.page.getByRole('radio', { name: 'Dark' }).click();
  await expect.poll(styleOf(hall, 'background-color')).toBe(DARK);
  await hall.page.getByRole('radio', { name: 'Slow' }).click();
  await hall.page.getByLabel('Sound effects').click();
  await expect
    .poll(() => hall.call('settings.get', null))
    .toMatchObject({ theme: 'dark', animation: 'slow', sound: true });
  await hall.restart();
  await expect.poll(styleOf(hall, 'background-color')).toBe(DARK);
  await expect.poll(styleOf(hall, '--pace')).toBe('1.6');
});

test("follows the system's dark mode and reduced motion", async ({ hall }) => {
  await hall.prefer({ animation: 'normal' });
  await hall.page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expect.poll(styleOf(hall, 'background-color')).toBe(DARK);
  await expect.poll(styleOf(hall, '--pace')).toBe('0');
  await hall.page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' });
  await expect.poll(styleOf(hall, 'background-color')).toBe(LIGHT);
  await expect.poll(styleOf(hall, '--pace')).toBe('1');
});

test("lists the screen's own shortcuts on ?, and hands focus back afterwards", async ({ hall }) => {
  await hall.button('Duel').click();
  await hall.button('Fight!').click();
  await expect(hall.button('Enter to Fight!')).toBeFocused();
  await hall.page.keyboard.press('?');
  await expect(hall.page.getByRole('row', { name: 'Skip to the end S' })).toBeVisible();
  await hall.button('Done').press('Enter');
  await expect(hall.button('Enter to Fight!')).toBeFocused();
});

test('ends a lost team battle on the losing notes', async ({ hall }) => {
  const sides = [
    { team: [{ species: 'Electrode', moves: ['Explosion'] }] },
    { player: 'easy', team: [{ species: 'Gastly', moves: ['Night Shade'] }] },
  ];
  await hall.prefer({ animation: 'fast', sound: true });
  await hall.goTo('match', (await hall.call('match.start', { game: 'teams', options: { sides, hidden: false } })).id);
  const lengths = await hall.page.evaluateHandle(() => {
    const heard: number[] = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      heard.push(this.buffer!.length);
      AudioScheduledSourceNode.prototype.start.call(this, when);
    };
    return heard;
  });
  await hall.button(/^Explosion/).click();
  await expect(hall.result).toBeVisible();
  await expect.poll(async () => (await lengths.jsonValue()).at(-1)).toBe(renderScore(SCORES.loss).length);
});

test('keeps the board still when a message comes', async ({ hall }) => {
  const players = ['Ada', 'Bo'].map((name) => ({ name, player: 'person' }));
  await hall.goTo(
    'match',
    (await hall.call('match.start', { game: 'pig', options: { players, dice: 1, goal: 100 } })).id,
  );
  await hall.button('Roll').click();
  await expect(hall.log.first()).toBeVisible();
  const before = await hall.button('Roll').boundingBox();
  await hall.button(/^Copy/).click();
  await expect(hall.button('Dismiss')).toBeVisible();
  expect(await hall.button('Roll').boundingBox()).toEqual(before);
});
