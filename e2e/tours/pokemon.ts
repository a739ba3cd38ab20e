import { expect, type Tour } from '../support/app.ts';

const tour: Tour = async (hall, stop) => {
  const { page } = hall;
  const name = (player: number) => page.getByRole('combobox', { name: `Player ${player}'s Pokémon` });
  const odds = page.getByRole('list', { name: 'Chances' });
  await hall.button('Pokémon').click();
  await expect(hall.button('Lock In')).toBeVisible();
  await stop('empty');
  await name(2).fill('Charzard');
  await hall.button('Lock In').click();
  await expect(page.getByText('Did you mean Charizard?')).toBeVisible();
  await name(1).fill('pi');
  await expect(page.getByRole('listbox').getByRole('option').first()).toBeVisible();
  await stop('names');
  await hall.button('See All Pokémon').click();
  await page.getByRole('searchbox').fill('electric');
  await expect(page.getByText('9 species')).toBeVisible();
  await hall.button('P1: Pikachu').click();
  await stop('pokedex');
  await hall.button('Done').click();
  await hall.button('Find a fair opponent').click();
  await expect(page.getByRole('region', { name: 'Fair opponents' }).getByRole('listitem')).toHaveCount(150);
  await name(2).fill('Jigglypuff');
  await page.getByRole('group', { name: 'Player 2 is played by' }).getByLabel('Person').check();
  await hall.button('Lock In').click();
  await expect(odds).toBeVisible();
  await stop('locked');
  await hall.button('Begin Battle').click();
  for (const move of [/^Thunder Wave/, /^Defense Curl/, /^Thunderbolt/, /^Rollout/]) await hall.button(move).click();
  await expect(page.getByText('What will Pikachu do?')).toBeVisible();
  await stop('battle');
  await expect(async () => {
    await page.keyboard.press('1');
    await expect(hall.result).toBeVisible({ timeout: 200 });
  }).toPass();
  await stop('result');
};
export default tour;
