import { expect, type Tour } from '../support/app.ts';
import { SLOW, team } from '../support/teams.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  const sides = [
    {
      team: team('Tauros, Body Slam, Hyper Beam, Blizzard, Earthquake', 'Starmie, Surf, Recover', 'Golem, Earthquake'),
    },
    {
      player: 'expert',
      team: team('Zapdos, Thunderbolt, Thunder Wave', 'Gengar, Hypnosis, Thunderbolt', 'Snorlax, Body Slam'),
    },
  ];
  await hall.goTo('match', (await hall.call('match.start', { game: 'teams', options: { sides, hidden: true } })).id);
  await hall.button(/^Hint/).click(SLOW);
  await expect(page.getByText('It has to guess at what you have not seen.')).toBeVisible(SLOW);
  await stop('hint');

  await expect(async () => {
    const mustReplace = await page.getByText('Who goes in next?').isVisible();
    for (const key of mustReplace ? 'we' : '1') await page.keyboard.press(key);
    await expect(hall.result).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [50], ...SLOW });
  await hall.button('Review').click();
  const deciding = page.getByRole('list', { name: 'The turns that decided it' });
  await expect(deciding).toBeVisible(SLOW);
  await stop('verdict');
  await hall.button('Show the figures').click();
  await deciding.getByRole('button').first().click();
  await stop('turn');
  await page.getByText('Show the chart as a table').scrollIntoViewIfNeeded();
  await stop('errors');
};
export default tour;
