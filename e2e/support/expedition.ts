import { expect, type Hall } from './app.ts';

export const offers = (hall: Hall) => hall.page.getByRole('group', { name: 'Offers' });
export const tray = (hall: Hall) => hall.page.getByRole('group', { name: 'Dice' });
export const map = (hall: Hall) => hall.page.getByRole('group', { name: 'Map' });
export const targets = (hall: Hall) => hall.page.getByRole('button', { name: /^Target / });
export const openSkills = (hall: Hall) => hall.page.getByRole('button', { name: /: \w+, takes /, disabled: false });

/** Does something that adds to the log, and waits until it has. */
export async function logged(hall: Hall, work: () => Promise<unknown>) {
  const before = await hall.log.allTextContents();
  await work();
  await expect.poll(() => hall.log.allTextContents(), { intervals: [20] }).not.toEqual(before);
}

/** Sets out from the lobby, takes the plainest boon, and waits for the map. */
export async function setOut(hall: Hall) {
  await hall.button(/^Set out/).click();
  await offers(hall).getByRole('button').last().click();
  await expect(map(hall)).toBeVisible();
}

export async function handOver(hall: Hall) {
  await hall.button('Hand over').click();
  await hall.button('Hand it over').click();
  await expect(offers(hall).or(hall.result)).toBeVisible({ timeout: 90_000 });
}

/** Takes the first road and the first offer, and lets the expert fight, until `isThere`. */
export async function travelUntil(hall: Hall, isThere: () => Promise<boolean>) {
  while (!(await isThere())) {
    if (await tray(hall).isVisible()) await handOver(hall);
    else await logged(hall, () => map(hall).or(offers(hall)).getByRole('button', { disabled: false }).first().click());
  }
}
