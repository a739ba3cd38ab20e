import { expect, type Hall, type Tour } from '../support/app.ts';

export const room = (hall: Hall) => hall.page.locator('dh-pet-room').getByRole('img');

/** Steps the first pet, which must be paused, until it is in a state. */
export async function stepUntil(hall: Hall, state: string) {
  let [first] = (await hall.call('pets.get', null)).pets;
  while (first.pet.state !== state) [first] = (await hall.call('pets.step', { id: first.id })).pets;
  await hall.page.reload();
  await expect(room(hall)).toHaveAccessibleName(new RegExp(` is ${state} `));
}

/** Moves the main process's clock, as a sleep would. */
export async function sleep(hall: Hall, hours: number) {
  await hall.app.evaluate((_electron, ms) => {
    const now = Date.now;
    Date.now = () => now() + ms;
  }, hours * 3_600_000);
}

const tour: Tour = async (hall, stop) => {
  const step = async (state: string) => {
    await hall.button('Step').click();
    await expect(room(hall)).toHaveAccessibleName(new RegExp(` is ${state} `));
  };
  await hall.button('Pet').click();
  await expect(hall.button('Adopt')).toBeVisible();
  await stop('welcome');
  await hall.button('Adopt').click();
  await hall.button('Pause').click();
  await expect(hall.button('Resume')).toBeVisible();
  await stop('bored');
  await stepUntil(hall, 'hungry');
  await stop('hungry');
  await hall.button('Give toy').click();
  await step('hungry');
  await stop('refusing');
  await hall.button('Feed').click();
  await step('eating');
  await stop('eating');
  await stepUntil(hall, 'playing');
  await stop('playing');

  await hall.button('Adopt another').click();
  await expect(hall.button('Cancel')).toBeVisible();
  await stop('adopt');
  await hall.button('Cancel').click();
  const names = ['Sprig', 'Mallow', 'Sir Puddleworth the Third of the Long Damp Meadow', 'Posy', 'Quince'];
  for (const [index, name] of names.entries()) {
    const { id } = (await hall.call('pets.adopt', { name, coat: index + 1 })).pets[index + 1];
    await hall.call('pets.setPace', { id, pace: 'companion' });
    if (index % 2 === 0) await hall.call('pets.feed', { id });
    if (index > 1) await hall.call('pets.setToy', { id, toy: true });
  }
  await sleep(hall, 9);
  await hall.page.reload();
  await hall.button(/^Sir Puddleworth/).click();
  await expect(hall.page.getByText('While you were away')).toBeVisible();
  await stop('away');
};
export default tour;
