import { expect, it } from 'vitest';
import { winnerOf } from '../../core/seats.ts';
import { playOut, readJson, samplingError } from '../../core/testing.ts';
import type { Character } from '../character.ts';
import { party } from '../game.ts';
import type { EnemyKind } from '../monsters/shipped.ts';
import { fixture } from '../testing.ts';
import type { PartyTypes } from '../types.ts';

const options = (heroes: Character[], kind: EnemyKind, count: number) =>
  party.schemas.options.parse({ members: [], party: heroes, enemies: [{ kind, count }] });

it.each(
  readJson(fixture('encounters.json')) as {
    party: Character[];
    enemies: EnemyKind[];
    winRate: number;
    fallRates: number[];
  }[],
)('reproduces reference encounter %#', ({ party: heroes, enemies, winRate, fallRates }) => {
  const runs = 3000;
  const ends = Array.from(
    { length: runs },
    (_, seed) => playOut(party, options(heroes, enemies[0], enemies.length), seed).at(-1)!.state,
  );
  const rate = (test: (state: PartyTypes['state']) => boolean) => ends.filter(test).length / runs;
  expect(Math.abs(rate((state) => winnerOf(party.outcome(state)!) === 0) - winRate)).toBeLessThan(
    samplingError(winRate, runs),
  );
  fallRates.forEach((expected, index) => {
    expect(Math.abs(rate((state) => state.heroes[index].now.hp === 0) - expected)).toBeLessThan(
      samplingError(expected, runs),
    );
  });
});
