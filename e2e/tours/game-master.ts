import { expect, type Tour } from '../support/app.ts';
import { choose, makeWitch, saveEncounterAs } from '../support/party.ts';

const tour: Tour = async (hall, stop) => {
  await hall.call('roster.createStarters', null);
  await hall.button('Party').click();
  await hall.button('Game master').click();
  await makeWitch(hall, () => stop('monster'));
  await hall.button('Add Bog witch to the line').click();
  await expect(hall.page.getByText('From 400,000 automatic battles')).toBeVisible({ timeout: 30_000 });
  await stop('bestiary');
  await saveEncounterAs(hall, 'The bog');
  await choose(hall, 'Monsters');
  await hall.button('Add Ogre to the line').click();
  await saveEncounterAs(hall, 'The witch’s guard');
  await expect(hall.page.getByText(/% to win/).nth(1)).toBeVisible({ timeout: 30_000 });
  await stop('encounters');
  await choose(hall, 'Parties');
  await stop('no-parties');
  await hall.button('Name this party…').click();
  await hall.page.getByLabel('Name', { exact: true }).fill('The Tuesday table');
  await hall.button('Save').click();
  await stop('parties');

  await hall.button('Rehearse').click();
  await hall.button('Run the table…').click();
  await hall.page.getByLabel('d100 to hit').fill('77');
  await hall.page.getByLabel('d5').fill('4');
  await hall.button('Enter the roll').click();
  await expect(hall.page.getByLabel('Next: Goblin 2')).toBeVisible();
  await stop('table');
  await hall.button('Set health…').click();
  await stop('health');
  await hall.button('Cancel').click();

  await hall.goTo('party');
  await hall.button('Back to the roster').click();
  await hall.button(/^Played by/).click();
  await stop('player');
  await hall.button('Done').click();
  await choose(hall, 'Character');
  await hall.button('Add a note').click();
  await hall.page.getByLabel('Label').fill('AC');
  await stop('note');
  await hall.button('Save note').click();
  await hall.button('Hand over torch…').click();
  await stop('give');
};
export default tour;
