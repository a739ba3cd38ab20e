import { expect, type Tour } from '../support/app.ts';

const TEAM = [
  'Jolteon\n- Thunder Wave\n- Thunderbolt\n- Agility\n- Pin Missile',
  'Tauros\n- Body Slam\n- Hyper Beam\n- Blizzard\n- Earthquake',
  'Golem\n- Explosion\n- Rock Slide',
  'Starmie\n- Surf\n- Recover',
  'Exeggutor\n- Sleep Powder\n- Psychic',
  'Snorlax\n- Rest\n- Body Slam',
].join('\n\n');
const SLOW = { timeout: 60_000 };

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  await hall.goTo('pokemon', 'teams');
  await expect(hall.button('Start the battle')).toBeVisible();
  await stop('empty');
  await hall.button('Paste').click();
  await page.getByLabel("Team in Showdown's text format").fill(`${TEAM}\n- Spore`);
  await expect(hall.button('Keep and mend it')).toBeVisible(SLOW);
  await stop('paste');
  await hall.button('Keep and mend it').click();
  await hall.button(/^Snorlax/).click();
  await expect(page.getByText('Snorlax cannot learn Spore')).toBeVisible();
  await stop('builder');
  await hall.button('Remove').click();
  await hall.button('Dismiss').click();
  await stop('species');
  await hall.button('Lapras').click();
  await hall.button(/^Surf/).click();
  await hall.button('Done').click();
  await page.getByLabel('Your team', { exact: true }).selectOption({ index: 1 });
  await page.getByLabel("Opponent's team").selectOption({ index: 1 });
  await page.getByRole('radio', { name: 'A friend' }).check();
  await stop('lobby');

  await hall.button('Start the battle').click();
  await hall.button(/^Agility/).click(SLOW);
  await expect(hall.button('Ready to choose')).toBeVisible();
  await stop('handover');
  await hall.button('Ready to choose').click();
  await hall.button(/^Thunder Wave/).click();
  await expect(hall.log.last()).toHaveText('Turn 2');
  await stop('battle');
  await hall.button('Both teams').click();
  await stop('both-teams');
  await hall.button('Close').click();

  const member = (species: string, move: string) => ({ species, moves: [move] });
  const sides = [
    { team: [member('Golem', 'Explosion'), member('Mew', 'Swift')] },
    { team: [member('Magikarp', 'Splash'), member('Abra', 'Teleport')] },
  ];
  await hall.goTo('match', (await hall.call('match.start', { game: 'teams', options: { sides } })).id);
  await hall.button(/^Explosion/).click();
  await expect(page.getByText('Who goes in next?')).toBeVisible(SLOW);
  await stop('replace');
  await hall.button('Give up').click();
  await page.locator('dh-dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(hall.result).toBeVisible();
  await stop('result');
  await hall.button('Review').click();
  await expect(hall.result).toBeHidden();
  await expect(page.getByRole('region', { name: 'Team battle' })).toBeVisible();
  await stop('replay');
};
export default tour;
