// Plays whole expeditions in each style and prints how many were won. The argument is how many of each.
import { pick, seededDice } from '../engine/core/dice.ts';
import type { Character } from '../engine/party/character.ts';
import { createCharacter, createStarterParty } from '../engine/party/create.ts';
import { expedition } from '../engine/party/expedition/game.ts';
import { LAST_STOP } from '../engine/party/expedition/route.ts';
import { playExpedition, STYLES } from '../engine/party/expedition/simulation.ts';
import { CLASSES, RACES } from '../engine/party/tables.ts';

const count = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(count) || count < 1) {
  console.error(`The number of expeditions must be a whole number from 1, not ${process.argv[2]}.`);
  process.exit(2);
}

function randomParty(size: number, seed: number): Character[] {
  const dice = seededDice(~seed);
  return Array.from({ length: size }, () =>
    createCharacter({ name: 'Hero', race: pick(dice, RACES), class: pick(dice, CLASSES), seed: dice.roll(2 ** 30) }),
  );
}

const PARTIES: Record<string, (seed: number) => Character[]> = {
  'The ready-made four': (seed) => createStarterParty(~seed * 4),
  'Four at random': (seed) => randomParty(4, seed),
  'One at random': (seed) => randomParty(1, seed),
};

console.log(`Expeditions won by new characters, of ${count} each, with the 95% margin`);
for (const [name, partyFor] of Object.entries(PARTIES)) {
  console.log(`\n${name}`);
  for (const [styleName, style] of Object.entries(STYLES)) {
    const ends = Array.from({ length: count }, (_, seed) => playExpedition(partyFor(seed), style, seed));
    const rate = ends.filter((state) => expedition.outcome(state)?.placings[0] === 1).length / count;
    const margin = 196 * Math.sqrt((rate * (1 - rate)) / count);
    const reached = ends.filter(({ journal }) => journal.length === LAST_STOP).length / count;
    const figures = `${(rate * 100).toFixed(1)}% ± ${margin.toFixed(1)}`;
    console.log(`  ${styleName.padEnd(16)} ${figures}; ${(reached * 100).toFixed(0)}% reached the dragon`);
  }
}
