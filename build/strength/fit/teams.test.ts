import { expect, it } from 'vitest';
import { seededDice } from '../../../engine/core/dice.ts';
import * as at from '../../../engine/pokemon/teams/compact/layout.ts';
import { evaluationOf } from '../../../engine/pokemon/teams/search/fitted.ts';
import { team } from '../../../engine/pokemon/teams/testing.ts';
import { openingOf } from '../../../engine/pokemon/teams/trial/opening.ts';
import { playQuickly } from './games.ts';
import { openingFor } from './teams.ts';

const LARGEST = 5;

/** One wild feature in a thousand positions is enough to ruin a fit. */
function largestFeature(position, evaluation = evaluationOf(position)) {
  evaluation.chanceIn(position);
  const { sideFeatures, memberFeatures } = evaluation.network;
  return Math.max(...[...sideFeatures, ...memberFeatures].flatMap((features) => Array.from(features, Math.abs)));
}

it('keeps every feature small, in each kind of battle that the fit plays', () => {
  for (let seed = 0; seed < 40; seed++) {
    const position = openingFor(seed);
    const evaluation = evaluationOf(position);
    playQuickly(position, evaluation, 4, seededDice(seed), () =>
      expect(largestFeature(position, evaluation)).toBeLessThan(LARGEST),
    );
  }
});

it.each(['Psywave', 'Seismic Toss', 'Super Fang', 'Fissure', 'Explosion', 'Fury Attack'])(
  'counts %s as taking no more than the last HP',
  (move) => {
    const position = openingOf([team(`Mew, ${move}`), team('Snorlax, Rest')]);
    position.trainers[1].active[at.HP] = 1;
    expect(largestFeature(position)).toBeLessThan(LARGEST);
  },
);
