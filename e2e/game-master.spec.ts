import { readFileSync } from 'node:fs';
import { expect, test } from './support/app.ts';
import { choose, MAREN, makeWitch, openSheets, saveEncounterAs } from './support/party.ts';

test('a monster is made, its encounter saved and rehearsed, and after a restart the party is unchanged', async ({
  hall,
}) => {
  const before = await hall.call('roster.createStarters', null);
  await hall.button('Party').click();
  await hall.button('Game master').click();
  await makeWitch(hall);
  await hall.button('Add Bog witch to the line').click();
  await saveEncounterAs(hall, 'The bog');
  await hall.button('Rehearse').click();
  await expect(hall.page.getByRole('list', { name: 'Enemies' })).toContainText(/Bog witch\s*d8\sdamage,\s25%\smiss/);
  await hall.button('Skip to the end').click();
  await expect(hall.result).toBeVisible();

  await hall.restart();
  await hall.goTo('party');
  await hall.button('Game master').click();
  await choose(hall, 'Encounters');
  await expect(hall.page.getByRole('list', { name: 'Saved encounters' })).toContainText(
    /The bog\s*4 goblins and Bog witch\s*\w+: \d+% to win/,
  );
  expect(await hall.call('roster.get', null)).toEqual(before);

  const pdf = hall.file('bog.pdf');
  await hall.answerDialogs(pdf);
  await hall.button('Print…').click();
  await expect(hall.page.getByText('Saved bog.pdf.')).toBeVisible({ timeout: 30_000 });
  expect(/\/Title \((.*)\)/.exec(readFileSync(pdf, 'latin1'))?.[1]).toBe('The bog');
});

test('numbers out of range get a message beside the field', async ({ hall }) => {
  await hall.button('Party').click();
  await hall.button('Game master').click();
  await hall.button('New monster').click();
  await hall.page.getByLabel('Miss chance').fill('101');
  await hall.button('Save monster').click();
  await expect(hall.page.getByLabel('Miss chance')).toHaveAccessibleDescription('Enter a whole number from 0 to 100.');
  await expect(hall.page.getByLabel('Name', { exact: true })).toHaveAccessibleDescription(/at least one character/);
});

test('a suggestion uses the ticked monsters, and can be undone', async ({ hall }) => {
  await hall.call('roster.createStarters', null);
  await hall.button('Party').click();
  await hall.button('Game master').click();
  await hall.button('Tick all').click();
  await hall.button('Tick none').click();
  await hall.page.getByLabel('Wolf in suggestions').check();
  await hall.button('Suggest an encounter').click();
  const line = hall.page.getByRole('list', { name: 'The line, front first' }).getByRole('listitem');
  await expect(line).toHaveText([/Wolf/]);
  await hall.button(/^Undo/).click();
  await expect(line).toHaveText([/Goblin/]);
});

test('a stat block from another game opens the monster form, filled in as far as it goes', async ({ hall }) => {
  const block =
    'Pit devil\nMedium fiend\n- Armor Class 13\n- Hit Points 27 (6d8)\n- Claw. Hit: 9 (2d6 + 2) slashing damage.';
  await hall.answerDialogs(hall.file('devil.txt', block));
  await hall.clickMenu('party.open-sheets');
  await expect(hall.page.getByLabel('Health (HP)')).toHaveValue('27');
  await expect(hall.page.getByLabel('Damage')).toHaveValue('2d6+2');
  await expect(hall.page.getByLabel('Miss chance')).toHaveValue('');
  await hall.page.getByLabel('Miss chance').fill('30');
  await hall.page.getByLabel('Experience for a hit').fill('20');
  await hall.button('Save monster').click();
  await expect(hall.page.getByRole('list', { name: 'Monsters' })).toContainText('27 HP, 2d6+2, 30% miss');
});

test('the bestiary sorts by difficulty for the present party', async ({ hall }) => {
  await hall.call('roster.createStarters', null);
  await hall.button('Party').click();
  await hall.button('Game master').click();
  await hall.page.getByLabel('Show first').selectOption('Hardest');
  const monsters = hall.page.getByRole('list', { name: 'Monsters' }).getByRole('listitem');
  await expect(monsters.first()).toContainText(/Hydra.*% to win/s, { timeout: 30_000 });
  await expect(monsters.last()).toContainText(/Trivial alone; \d+ are fair/);
});

test('a sheet’s notes are edited, and its items handed over and brought back', async ({ hall }) => {
  await openSheets(hall, MAREN.replace('Maren', 'Bo'), MAREN);
  await hall.button('Add a note').click();
  await hall.page.getByLabel('Label').fill('AC');
  await hall.button('Save note').click();
  await hall.button('Edit the note AC').click();
  await hall.page.getByLabel('Text').fill('16');
  await hall.button('Save note').click();
  await expect(hall.page.getByRole('list', { name: 'Notes' })).toHaveText('AC: 16');

  const packs = async () => (await hall.call('roster.get', null)).entries.map(({ character }) => character.inventory);
  const before = await packs();
  await hall.button('Hand over 50 ft rope…').click();
  await hall.button('Hand over').click();
  await expect.poll(async () => (await packs())[0][0]).toEqual({ item: '50 ft rope', count: 2 });
  await hall.button(/^Undo/).click();
  await expect.poll(packs).toEqual(before);
  await hall.button('Spend small health potion…').click();
  await hall.page.getByLabel('How many, of 3').fill('2');
  await hall.button('Spend').click();
  await expect.poll(async () => (await packs())[1][1].count).toBe(1);
  await hall.button(/^Undo/).click();
  await expect.poll(packs).toEqual(before);
  await hall.button('Remove every small health potion').click();
  await hall.button(/^Undo/).click();
  await expect.poll(packs).toEqual(before);
});
