// Measures Pig's head starts and computer levels, for docs/figures/pig.md.
import { CHILDREN, trySuggestions } from '../engine/pig/head-start/testing.ts';
import { normalAgainstEasy, perfectAmongNormals } from '../engine/pig/testing.ts';

const GAMES = 24_000;
const GOALS = Array.from({ length: 191 }, (_goal, index) => index + 10);
const SEEDS = Array.from({ length: 20 }, (_seed, index) => index + 101);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

for (const [name, child] of Object.entries(CHILDREN)) {
  const { without, tries } = trySuggestions(child, SEEDS);
  const points = tries.map((tried) => tried.points);
  const chances = tries.map(({ chance }) => chance);
  console.log(
    `A ${name} child beats Normal ${percent(without)}; with ${Math.min(...points)} to ${Math.max(...points)} points,`,
    `${percent(Math.min(...chances))} to ${percent(Math.max(...chances))}`,
  );
}

for (const seats of [3, 4, 5, 6]) {
  const share = perfectAmongNormals(seats, GAMES);
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / GAMES);
  console.log(
    `${seats} seats: Perfect wins ${percent(share)} ± ${percent(margin)}; its share is ${percent(1 / seats)}`,
  );
}

for (const dice of [1, 2, 3, 4, 5, 6]) {
  const chances = GOALS.map((goal) => normalAgainstEasy(dice, goal));
  const level = GOALS.filter((_goal, index) => chances[index] < 0.5 + 1e-7);
  console.log(
    `${dice} dice: Normal beats Easy ${percent(chances[GOALS.indexOf(100)])} at goal 100,`,
    `at least ${percent(Math.min(...chances.slice(GOALS.indexOf(20))))} from goal 20,`,
    `at least ${(100 * Math.min(...chances)).toFixed(4)}% anywhere; level at goals ${level.join(', ')}`,
  );
}
