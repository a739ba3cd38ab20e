import { expect, test } from './support/app.ts';
import { readPdf } from './support/pdf.ts';
import { choose, MAREN, openSheets, VETERAN } from './support/party.ts';

test('forecasts a mixed encounter as it is edited, and suggests one', async ({ hall }) => {
  await openSheets(hall, VETERAN);
  await choose(hall, 'Battle');
  const forecast = hall.page.getByRole('region', { name: 'Forecast' });
  await expect(forecast).toContainText('Trivial');
  await hall.button('Add a dragon').click();
  await hall.page.getByLabel('How many dragons').fill('30');
  await hall.button('Move the dragons forward').click();
  await expect(forecast).toContainText('Hopeless');
  await expect(hall.page.getByRole('list', { name: 'The line' }).getByRole('listitem')).toHaveText([
    /Dragon/,
    /Goblin/,
  ]);
  await hall.button('Suggest an encounter').click();
  await expect(forecast).toContainText('Fair');
});

test('spends points on a new character, and edits it within the limits', async ({ hall }) => {
  await hall.button('Party').click();
  await hall.button('New character').click();
  await hall.page.getByLabel('Name', { exact: true }).fill('Ada');
  await choose(hall, 'By hand');
  await hall.button('Less wisdom').click();
  await expect(hall.page.getByText('1 point left to spend.')).toBeVisible();
  await hall.button('More dexterity').click();
  await hall.button('Keep character').click();

  await hall.button('Edit stats').click();
  await hall.page.getByLabel('Health', { exact: true }).and(hall.page.getByRole('spinbutton')).fill('30');
  await expect(hall.page.getByText('Health cannot be above its maximum.')).toBeVisible();
  await hall.page.getByLabel('Maximum health').fill('31');
  await hall.button('Save changes').click();
  await expect(hall.page.getByRole('dialog')).toBeHidden();
  const [{ character }] = (await hall.call('roster.get', null)).entries;
  expect(character).toMatchObject({ hp: 30, maxHp: 31, stats: { strength: 17, dexterity: 13, wisdom: 8 } });
});

test('saves a character and the party as PDFs that can be read back', async ({ hall }, info) => {
  const longName = 'Zoë <b>McCoy</b> & Łucja, Keeper of the Nine Lanterns and Warden of the Old Ford';
  const hoard = Array.from(
    { length: 90 },
    (_, index) => `${index + 1} curio of ${'very '.repeat(index % 9)}old make no. ${index}`,
  );
  await openSheets(hall, [MAREN.replace('Maren', longName), ...hoard].join('\n'), MAREN);
  const save = async (button: string, name: string) => {
    await hall.answerDialogs(info.outputPath(name));
    await hall.button(button).click();
    await expect(hall.page.getByText(`Saved ${name}.`)).toBeVisible();
    return readPdf(info.outputPath(name));
  };

  const alone = await save('Save sheet as PDF…', 'maren.pdf');
  expect(alone).toHaveLength(1);
  for (const fact of ['Maren', 'Gnome wizard', '140/140', 'd20', 'small health potion'])
    expect(alone[0]).toContain(fact);

  await choose(hall, 'Battle');
  const party = await save('Save party as PDF…', 'party.pdf');
  expect(party[0]).toContain(longName);
  expect(party.join(' ')).toContain('no. 89');
  expect(party.at(-1)).toContain('Maren');
});
