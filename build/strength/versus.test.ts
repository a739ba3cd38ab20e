import { expect, it } from 'vitest';
import type { computerChoice } from '../../engine/pokemon/teams/computer/choose.ts';
import { move, team } from '../../engine/pokemon/teams/testing.ts';
import { loadCheckout } from './checkout.ts';
import { meet } from './versus.ts';

const attack: typeof computerChoice = () => move(0);
const idle: typeof computerChoice = () => move(1);

it.each([0, 1])('credits the win and the thinking to the right Expert on side %d', (battle) => {
  const series = { team: team('Tauros, Tackle, Tail Whip'), hidden: false };
  const { todayWon, thinking } = meet({ today: attack, other: idle }, series, battle);
  expect(todayWon).toBe(true);
  expect(thinking.today.choices).toBeGreaterThan(1);
  expect(thinking.other.choices).toBe(thinking.today.choices);
  expect(meet({ today: idle, other: attack }, series, battle).todayWon).toBe(false);
});

it('says what a folder lacks to be a checkout', async () => {
  await expect(loadCheckout('docs')).rejects.toThrow('has no engine/pokemon/teams/computer');
});
