import { readFileSync } from 'node:fs';
import { expect, test, type Hall } from './support/app.ts';
import { readPdf } from './support/pdf.ts';
import { room } from './tours/pet.ts';

async function openWorkshop(hall: Hall) {
  await hall.goTo('pet', 'workshop');
  await hall.button('Pause').click();
  await expect(hall.button('Resume')).toBeVisible();
}

test('swapping two rows in the workshop gives a counter-example', async ({ hall }) => {
  const { page } = hall;
  const dialog = page.locator('dh-pet-comparison');
  await openWorkshop(hall);
  await hall.button('Check').click();
  await expect(dialog).toContainText('The machines act the same');
  await hall.button('Back to the rows').click();

  await hall.button('Move row 2 up').click();
  await expect(hall.button('Move row 1 up')).toBeFocused();
  await hall.button('Check').click();
  await expect(dialog).toContainText('The machines differ after 26 ticks');
  await expect(dialog).toContainText('You fill the bowl.');
  await expect(dialog.getByRole('region', { name: 'Your machine' })).toContainText('so the pet begs');
  await expect(dialog.getByRole('region', { name: 'The standard machine' })).toContainText('so the pet eats');

  await hall.button('Take my pet there').click();
  await expect(room(hall)).toHaveAccessibleName('The pet is hungry and begs.');
  await expect(page.getByRole('meter', { name: 'Bowl' })).toHaveAttribute('aria-valuenow', '100');
  await expect(page.locator('.arrow.taken[data-from=bored][data-to=hungry]')).toBeAttached();

  await hall.restart();
  await hall.goTo('pet', 'workshop');
  await expect(hall.page.getByRole('listitem').first()).toContainText('Nutrition is below 25');
});

test('the workshop points out a gap and a row that never applies, and its pet runs on the new rows', async ({
  hall,
}) => {
  const { page } = hall;
  await openWorkshop(hall);
  await hall.button('Remove row 4').click();
  await expect(
    page.getByText('No row applies when there is no food, there is no toy and nutrition is 25 or more.'),
  ).toBeVisible();
  await hall.button('Cover it').click();
  await hall.button('Save row').click();
  await expect(page.getByText('A name needs at least one character.')).toBeVisible();
  await page.getByLabel('Then the state becomes').fill('<b>');
  await page.getByRole('radio', { name: 'Sleeps' }).check();
  await hall.button('Save row').click();
  await expect(hall.button('Cover it')).toBeHidden();
  await hall.button('Resume').click();
  await expect(room(hall)).toHaveAccessibleName('The pet is <b> and sleeps.');

  await hall.button('Add a row').click();
  await page.getByLabel('Then the state becomes').fill('late');
  await page.keyboard.press('Enter');
  await expect(page.getByText('This row can never apply.')).toBeVisible();
  await hall.button('Undo').click();
  await expect(page.getByText('This row can never apply.')).toBeHidden();
});

test('a pet’s machine is exported in three forms', async ({ hall }) => {
  await hall.call('pets.adopt', { name: '=1+1 <b>', coat: 0 });
  await hall.button('Pet').click();
  const save = async (format: string) => {
    const file = hall.file(`pet.${format}`);
    await hall.button('Export…').click();
    await hall.answerDialogs(file);
    await hall.button(new RegExp(`\\(${format.toUpperCase()}\\)`)).click();
    await expect(hall.page.getByText(`Saved pet.${format}.`)).toBeVisible();
    return file;
  };
  expect(readFileSync(await save('svg'), 'utf8')).toContain('>=1+1 &#60;b&#62;’s state machine<');
  expect(readFileSync(await save('csv'), 'utf8')).toContain("\r\n'=1+1 <b>,0,bored,");
  const pages = await readPdf(await save('pdf'));
  expect(pages).toHaveLength(1);
  expect(pages[0]).toContain('=1+1 <b>’s state machine');
  expect(pages[0]).toContain('2 Nutrition is below 25 Hungry Begs');
});
