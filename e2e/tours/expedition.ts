import { expect, type Tour } from '../support/app.ts';
import { camp, choose, openSheets, skipEncounter, VETERAN } from '../support/party.ts';

const tour: Tour = async (hall, stop) => {
  const sheet = (name: string, kind: string) =>
    VETERAN.replace('Maren', name)
      .replace('Gnome wizard', kind)
      .replace('900/900', '90/90')
      .replace('level 40', 'level 9');
  await openSheets(
    hall,
    sheet('Brunna', 'Dwarf barbarian'),
    sheet('Ilvane', 'Elf sorcerer'),
    sheet('Tobin', 'Halfling rogue'),
    sheet('Maren', 'Human cleric'),
  );
  await hall.button('Dismiss').click();
  await choose(hall, 'Expedition');
  await stop('briefing');
  await hall.button('Set out!').click();
  await expect(hall.page.getByText(/ to act: /)).toBeVisible();
  await stop('encounter');
  for (let won = 1; await skipEncounter(hall); won++) {
    if (won === 2) await stop('camp');
    await hall.button(/^A rest/).click();
    await expect(camp(hall)).toBeHidden();
  }
  await stop('summary');
  await hall.button('Review').click();
  await expect(hall.page.getByRole('slider').first()).toBeVisible();
  await expect(hall.page.getByRole('progressbar')).toHaveCount(0, { timeout: 60_000 });
  await stop('replay');
};
export default tour;
