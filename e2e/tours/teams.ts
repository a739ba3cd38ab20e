import { expect, type Tour } from '../support/app.ts';

const TEAM = [
  'Jolteon\n- Thunder Wave\n- Thunderbolt\n- Agility\n- Pin Missile',
  'Tauros\n- Body Slam\n- Hyper Beam\n- Blizzard\n- Earthquake',
  'Golem\n- Explosion\n- Rock Slide',
  'Starmie\n- Surf\n- Recover',
  'Exeggutor\n- Sleep Powder\n- Psychic',
  'Snorlax\n- Rest\n- Body Slam',
].join('\n\n');
const BACKUP =
  'gen1ubers]Legends|Mewtwo|||-|psychic,amnesia|||||||\ngen9ou]Sand|Garchomp|||-|dig|||||||\ngen1ou]Tide|Lapras|||-|surf|||||||';
const SLOW = { timeout: 60_000 };

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  await hall.goTo('pokemon', 'teams');
  await expect(hall.button('Start the battle')).toBeVisible();
  await stop('empty');
  await hall.button('Paste').click();
  await page.getByLabel('Text from Showdown, plain or packed').fill(`${TEAM}\n- Spore`);
  await expect(hall.button('Keep and mend it')).toBeVisible(SLOW);
  await stop('paste');
  await hall.button('Keep and mend it').click();
  await expect(page.getByText('Snorlax cannot learn Spore')).toBeVisible(SLOW);
  await hall.button('DVs and EVs').click();
  await stop('builder');
  await hall.button('Remove').click();
  await hall.button('Dismiss').click();
  await stop('species');
  await hall.button('Lapras').click();
  await hall.button('Use a good set').click();
  await hall.button('Done').click();
  await hall.drop(hall.file('backup.txt', BACKUP));
  await expect(page.getByText('Mewtwo is tagged Uber')).toBeVisible(SLOW);
  await stop('imported');
  await hall.button('Stay here').click();
  await page.getByLabel("Opponent's team").selectOption({ label: 'Random team' });
  await stop('uneven');
  await page.getByLabel("Opponent's team").selectOption({ label: "Jolteon's team" });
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

  const member = (species: string, ...moves: string[]) => ({ species, moves });
  const hiding = [
    { team: [member('Dragonite', 'Reflect', 'Substitute', 'Wrap', 'Hyper Beam'), member('Mew', 'Swift')] },
    { player: 'normal', team: [member('Slowbro', 'Amnesia'), member('Abra', 'Teleport'), member('Onix', 'Bide')] },
  ];
  await hall.goTo(
    'match',
    (await hall.call('match.start', { game: 'teams', options: { sides: hiding, hidden: true } })).id,
  );
  for (let turn = 1; !(await page.getByText('Held by Wrap').isVisible()); turn++) {
    await hall.button([/^Reflect/, /^Substitute/][turn - 1] ?? /^Wrap/).click(SLOW);
    await expect(hall.log.last()).toHaveText(`Turn ${turn + 1}`, SLOW);
    await expect(page.getByText('what will Dragonite do?')).toBeVisible();
  }
  await stop('hidden');
  await hall.button('Both teams').click();
  await stop('hidden-teams');
  await hall.button('Close').click();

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
