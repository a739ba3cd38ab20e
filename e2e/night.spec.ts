import { expect, test, type Hall } from './support/app.ts';
import { pigPosition, pressAndSettle, settled } from './support/pig.ts';
import { playDuel } from './support/tactics.ts';

const FAMILY = ['Ada', 'Ben', 'Mum', 'Dad'];

const stars = async (hall: Hall) => (await hall.call('night.score', null))!.scores.map(({ wins }) => wins);

/** The left fighter's stances beat the right's in every round. Gives the winner's name. */
async function playTactics(hall: Hall) {
  await hall.button('Tactics').click();
  await expect(hall.page.getByLabel('Play against')).toHaveValue('A friend');
  const names = await Promise.all(
    ['Left', 'Right'].map((side) => hall.page.getByLabel(`${side} player`, { exact: true }).inputValue()),
  );
  await hall.button('Fight!').click();
  await expect(hall.page.getByRole('group', { name: `${names[0]}'s stances` })).toBeVisible();
  await playDuel(hall, (round) => (round % 2 === 0 ? ['3', '7'] : ['1', '8']));
  await expect(hall.result).toContainText(`${names[0]} wins`);
  return names;
}

test('takes four players from an empty profile through a games night of Pig and Tactics, across a restart', async ({
  hall,
}) => {
  await hall.button('Who is playing?').click();
  for (const name of FAMILY) {
    await hall.page.keyboard.type(name);
    await hall.page.keyboard.press('Enter');
    await expect(hall.button(name)).toBeVisible();
  }
  await hall.button('First to 2 wins').click();

  await hall.button('Pig').click();
  await hall.page.getByLabel('Goal').fill('20');
  await hall.button('Play').click();
  await hall.button(/^Roll/).click();
  expect((await pigPosition(hall)).seats.map(({ name }) => name)).toEqual(FAMILY);
  for (let position = await settled(hall, 0); !position.outcome;) position = await pressAndSettle(hall, 'h');
  expect((await stars(hall)).toSorted()).toEqual([0, 0, 0, 1]);
  for (const name of FAMILY) await expect(hall.result).toContainText(name);

  await hall.restart('quit');
  await expect(hall.button('Stop the night')).toBeVisible();
  const played: string[] = [];
  for (;;) {
    played.push(...(await playTactics(hall)));
    if ((await stars(hall)).includes(2)) break;
    await hall.button('Next game').click();
  }
  expect(FAMILY).toEqual(expect.arrayContaining(played));
  await hall.button('See the podium').click();
  await expect(hall.page.getByRole('heading', { name: `${played.at(-2)} wins the games night!` })).toBeVisible();
  expect((await hall.call('players.names', null)).names.toSorted()).toEqual(FAMILY.toSorted());
});
