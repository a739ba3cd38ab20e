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

/** Feeds a Companion and leaves it for a day, that many times. */
export async function visitDaily(hall: Hall, id: string, days: number) {
  for (let day = 0; day < days; day++) {
    await hall.call('pets.feed', { id });
    await sleep(hall, 24);
  }
  await hall.page.reload();
}

const growUp: Tour = async (hall, stop) => {
  const [{ id }] = (await hall.call('pets.get', null)).pets;
  await hall.page.getByRole('radio', { name: 'Diary' }).check();
  await stop('invitation');
  await hall.button('Switch to Companion pace').click();
  await hall.button('Resume').click();
  await expect(hall.button('Pause')).toBeVisible();
  await visitDaily(hall, id, 4);
  await expect(room(hall)).toHaveAccessibleName(/youngster/);
  await stop('youngster');
  await visitDaily(hall, id, 14);
  await hall.button('Juggle').click();
  await expect(room(hall)).toHaveAccessibleName(/juggles.*grown-up/);
  await stop('trick');
};

const buildMachine: Tour = async (hall, stop) => {
  const { page } = hall;
  await hall.button('Workshop').click();
  await hall.button('Pause').click();
  await hall.button('Step').click();
  await stop('workshop');
  await hall.button('Move row 4 up').click();
  await expect(page.getByText('This row can never apply.')).toBeVisible();
  await hall.button('Check').click();
  await expect(page.getByRole('heading', { name: /The machines differ/ })).toBeVisible();
  await stop('story');
  await hall.button('Back to the rows').click();
  await hall.button('Change row 3').click();
  await page.getByRole('spinbutton', { name: 'Nutrition is at least' }).fill('60');
  await stop('row');
  await hall.button('Save row').click();
  await expect(hall.button('Cover it')).toBeVisible();
  await hall.button('Move row 2 up').click();
  await hall.button('Change row 2').click();
  await page.getByRole('spinbutton', { name: 'Nutrition is below' }).fill('10');
  await hall.button('Save row').click();
  await expect(page.getByText('This row can never apply.')).toBeVisible();
  await stop('faults');
  await hall.button('Start again…').click();
  await hall.button(/^The sleepyhead/).click();
  await hall.button('Feed').click();
  await hall.button('Step').click();
  await stop('sleepyhead');
  await hall.button('Export…').click();
  await stop('export');
  await hall.button('Cancel').click();
  await hall.button('Back to your pets').click();
};

const tour: Tour = async (hall, stop) => {
  const step = async (state: string) => {
    await hall.button('Step').click();
    await expect(room(hall)).toHaveAccessibleName(new RegExp(` is ${state} `));
  };
  await hall.button('Pet').click();
  await expect(hall.button('Adopt')).toBeVisible();
  await stop('welcome');
  await hall.page.getByRole('radio', { name: /speedy/ }).check();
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
  await buildMachine(hall, stop);
  await growUp(hall, stop);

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
