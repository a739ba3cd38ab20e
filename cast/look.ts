// The choices that make one hero look unlike another. A look is stored as places in these lists, so only ever add to their ends.
import type { Figure } from './figure.ts';

interface Colour {
  name: string;
  colour: string;
}

interface Shape {
  name: string;
  parts: Figure['parts'];
}

const colours = (named: Record<string, string>): Colour[] =>
  Object.entries(named).map(([name, colour]) => ({ name, colour }));
const shapes = (named: Record<string, Figure['parts']>): Shape[] =>
  Object.entries(named).map(([name, parts]) => ({ name, parts }));

export const LOOK_CHOICES = {
  face: shapes({
    Plain: {},
    Lashes: { brow: 'lashes' },
    Freckles: { marks: 'freckles' },
    Bold: { brow: 'bold' },
    Spectacles: { marks: 'spectacles' },
    'War paint': { marks: 'paint', brow: 'lashes' },
    Scar: { marks: 'scar', brow: 'bold' },
    Beard: { beard: 'full', brow: 'bold' },
    Moustache: { beard: 'whiskers' },
  }),
  hair: shapes({
    Short: { hair: 'short' },
    Spiky: { hair: 'spiky' },
    Bob: { hair: 'bob' },
    Long: { hair: 'long' },
    Curls: { hair: 'curls' },
    Braids: { hair: 'braids' },
    Ponytail: { hair: 'ponytail' },
    Bald: {},
  }),
  skin: colours({
    Fair: '#fde0c8',
    Peach: '#f6c6a0',
    Honey: '#e8b07a',
    Tan: '#d09461',
    Brown: '#b0764c',
    Deep: '#8d5a3c',
  }),
  hairColour: colours({
    Black: '#463a4d',
    Brown: '#7d4e32',
    Ginger: '#e0742f',
    Blond: '#f3cf6b',
    Silver: '#e4e2ea',
    Red: '#b8402f',
    Blue: '#5b86d6',
    Pink: '#f08fb8',
  }),
  clothes: colours({
    Red: '#d9504a',
    Blue: '#4a7fd6',
    Green: '#4fa35f',
    Yellow: '#e9b530',
    Purple: '#9160cc',
    Orange: '#ec8338',
    Teal: '#2fa6a6',
    Pink: '#e873ab',
  }),
};

/** The clothes' colours, by their places above, in the order of the rainbow. */
const RAINBOW = [0, 5, 3, 2, 6, 1, 4, 7];

/** How many steps round the rainbow lie between two colours of clothes. */
export function stepsApart(clothes: number, other: number): number {
  const steps = Math.abs(RAINBOW.indexOf(clothes) - RAINBOW.indexOf(other));
  return Math.min(steps, RAINBOW.length - steps);
}

export type Look = Record<keyof typeof LOOK_CHOICES, number>;

/** A name says nothing of whether its owner has a scar or a beard or is bald, so those are only ever chosen. */
const DEALT: Look = { face: 5, hair: 7, skin: 6, hairColour: 8, clothes: 8 };

/** The same name always gets the same look. */
export function lookFromName(name: string): Look {
  let hash = [...name.trim().toLowerCase()].reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16_777_619),
    2_166_136_261,
  );
  const deal = (count: number): number => {
    hash = Math.imul(hash ^ (hash >>> 15), 2_246_822_519);
    return (hash >>> 8) % count;
  };
  return Object.fromEntries(Object.entries(DEALT).map(([choice, count]) => [choice, deal(count)])) as Look;
}

/** A place past the end of a list was chosen in a newer version, and wraps round. */
export function chosen<Choice extends keyof Look>(look: Look, choice: Choice): (typeof LOOK_CHOICES)[Choice][number] {
  return LOOK_CHOICES[choice][look[choice] % LOOK_CHOICES[choice].length];
}
