import { expect, it } from 'vitest';
import { begin } from '../../../../../engine/pokemon/teams/testing.ts';
import { TRAINERS } from '../../../../../engine/pokemon/teams/trainers.ts';
import { wordsFor } from './move-words.ts';

const buttons = (own: string, foe: string) =>
  begin(own, foe)
    .state[TRAINERS][0].offers.map(wordsFor)
    .map(({ detail, accuracy, drawback }) => [detail, accuracy, drawback].filter(Boolean).join(' | '));

it('puts damage, the chance to knock out, accuracy and drawbacks on the buttons', () => {
  expect(buttons('Tauros, Body Slam, Hyper Beam, Toxic', 'Alakazam, Psychic')).toEqual([
    expect.stringMatching(/^\d\d–\d\d% damage · \d+% KO \| Hits 99\.6%$/),
    expect.stringMatching(/^\d\d–\d+% damage · \d+% KO \| Hits 89% \| Then rests$/),
    expect.stringMatching(/poisons.* \| Hits 84%$/),
  ]);
});

it('says what has no effect, and still that its user faints', () => {
  expect(buttons('Exeggutor, Explosion, Poison Powder, Rest', 'Gengar, Lick')).toEqual([
    'No effect | User faints',
    'No effect',
    'No effect now',
  ]);
});
