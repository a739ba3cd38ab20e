import { tacticsOdds } from '../engine/duel/tactics/solver.ts';
import { expect, test, type Hall } from './support/app.ts';
import { expectCauseBeforeEffect } from './support/cause.ts';
import { cardsOf, playDuel, startTactics } from './support/tactics.ts';

const chances = (hall: Hall) => hall.page.getByRole('list', { name: 'Chances' });

test('two people choose in secret at one keyboard, through a crash, to the end of a best of three', async ({
  hall,
}) => {
  await startTactics(hall, { opponent: 'person', bestOf: 3 });
  await expect(cardsOf(hall, 'Ada').getByRole('button', { name: 'Guard' })).toHaveAccessibleDescription(
    /^Against Strike, you hit for sure, for 1 die of damage\. Against Heavy, they roll to hit, for 2 dice/,
  );
  await hall.page.keyboard.press('8');
  await expect(hall.page.getByText('has chosen')).toHaveText(/Bo\s+has chosen/);
  await expect(hall.log).toHaveText(['Duel 1 begins.']);

  await hall.restart('kill');
  await hall.button(/Continue$/).click();
  await expect(hall.page.getByText('has chosen')).toBeVisible();
  // At once, so that Ada's press waits behind Bo's second one, which is refused.
  await hall.page.evaluate(() => {
    for (const key of '91') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  await expect(hall.log.nth(2)).toHaveText('Ada uses Strike, and Bo uses Heavy. Strike is quicker than Heavy!');
  await expect(cardsOf(hall, 'Ada').getByRole('button', { name: 'Strike' })).toBeDisabled();
  await expect(cardsOf(hall, 'Ada').getByRole('button', { name: 'Guard' })).not.toHaveAccessibleDescription(/Heavy/);

  // Neither press waits for the other. Each of Ada's stances beats Bo's.
  const keys = (round: number) => (round % 2 === 0 ? ['3', '7'] : ['1', '8']);
  await playDuel(hall, keys);
  await expect(hall.button('Next duel')).toBeFocused();
  await hall.page.keyboard.press('Enter');
  await expect(hall.log.last()).toHaveText('Duel 2 begins.');
  await playDuel(hall, keys);
  await expect(hall.result).toContainText('Ada wins 2–0');
});

test('makes a duel with a character fair', async ({ hall }) => {
  const { entries } = await hall.call('roster.createStarters', null);
  const { character, derived } = entries[0];
  await hall.goTo('duel', 'tactics');
  await hall.page.getByLabel('Fights as').first().selectOption({ label: character.name });
  await expect(hall.page.getByLabel('Damage die').first()).toHaveValue(String(derived.attackDie));
  await expect(chances(hall)).toContainText(character.name.slice(0, 8));
  await expect(chances(hall)).not.toContainText(/wins (49|50)\./);
  await hall.button('Make it fair').click();
  await expect(chances(hall)).toContainText(/wins (49|50)\./);
  const [a, b] = await Promise.all(
    [0, 1].map(async (side) => {
      const number = async (label: string) => Number(await hall.page.getByLabel(label).nth(side).inputValue());
      return { hp: await number('Hit points'), hit: await number('Hits on'), die: await number('Damage die') };
    }),
  );
  expect(Math.abs(tacticsOdds(a, b).chance - 0.5)).toBeLessThanOrEqual(0.01);
  await hall.button('Fight!').click();
  await expect(hall.page.getByRole('heading', { name: character.name })).toBeVisible();
  await expect(hall.page.getByRole('meter').first()).toHaveAttribute('aria-valuenow', String(a.hp));
});

test("sets the second player's own mistake as a puzzle, with only their cards to choose from", async ({ hall }) => {
  await startTactics(hall, { opponent: 'person', bestOf: 1 });
  await playDuel(hall, (round) => (round % 2 === 0 ? ['7', '3'] : ['0', '2']));
  await hall.call('settings.remember', { key: 'players.chosen', value: 'Bo' });
  await hall.page.reload();
  await hall.goTo('history', 'mistakes');
  await expect(cardsOf(hall, 'Bo')).toBeVisible();
  await expect(cardsOf(hall, 'Ada')).toBeHidden();
  await cardsOf(hall, 'Bo').getByRole('button', { disabled: false }).first().click();
  await expect(hall.page.getByRole('region', { name: 'Answer' })).toContainText('At best play, Ada uses');
});

test('turns both cards over, and throws the dice, before it shows what came of them', async ({ hall }) => {
  await hall.prefer({ animation: 'fast' });
  await startTactics(hall, { opponent: 'person', bestOf: 1 });
  await expect(chances(hall)).toContainText('50.0%');
  await hall.page.keyboard.press('8');
  await expect(hall.page.getByText('has chosen')).toBeVisible();
  const results = [chances(hall), hall.page.locator('dh-duel-arena dh-bar').last()];
  const causes = await expectCauseBeforeEffect(hall, () => hall.page.keyboard.press('1'), results, 'die');
  expect(causes).toEqual(['cards', 'die', 'blow']);
});
