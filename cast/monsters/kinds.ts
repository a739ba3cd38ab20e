// The families that monsters are made from.
import { varied, type Figure } from '../figure.ts';

type Family = (skin: string, parts?: Figure['parts'], paints?: Figure['paints'], size?: number) => Figure;

function family(usual: Figure['parts'], usualSize: number, usualPaints: Figure['paints'] = {}): Family {
  const base = {
    parts: { eye: 'wide', brow: 'cross', mouth: 'fangs', ...usual },
    paints: usualPaints,
    size: usualSize,
  };
  return (skin, parts, paints, size) => varied(base, { parts, paints: { skin, ...paints }, size });
}

const IN_THE_DARK = { eye: 'glowing', brow: undefined };
/** Lines that show on a dark face. */
const PALE_LINES = { line: '#f4ecff' };

export const goblin = family(
  { body: 'short', head: 'monster', ears: 'big', nose: 'long', torso: 'rags', mouth: 'grin' },
  0.92,
);
export const fiend = family(
  {
    body: 'short',
    head: 'monster',
    ears: 'pointed',
    horns: 'small',
    torso: 'bare',
    back: 'wings',
    tail: 'barbed',
    eye: 'slit',
  },
  0.9,
  { trim: '#7a3557' },
);
export const person = family(
  { body: 'upright', head: 'monster', ears: 'round', nose: 'button', torso: 'tunic', mouth: 'frown' },
  1,
  { legs: '#55465a', boots: '#5f3f2c' },
);
export const beastFolk = family({ body: 'upright', torso: 'loincloth' }, 1);
export const brute = family(
  { body: 'brute', head: 'monster', ears: 'jug', nose: 'round', torso: 'loincloth', mouth: 'tusks' },
  1.3,
);
export const golem = family({ body: 'brute', head: 'stone', torso: 'stone', ...IN_THE_DARK }, 1.25, PALE_LINES);
export const skeleton = family({ body: 'upright', head: 'skull', torso: 'ribs', ...IN_THE_DARK }, 1, {
  ...PALE_LINES,
  boots: '#e2d5b8',
});
export const hooded = family({ body: 'upright', head: 'hooded', torso: 'coat', ...IN_THE_DARK }, 1, PALE_LINES);
export const knight = family(
  { body: 'stout', head: 'helm', torso: 'armour', weapon: 'sword', guard: 'shield', back: 'cape', ...IN_THE_DARK },
  1.15,
  PALE_LINES,
);
export const beast = family({ body: 'beast' }, 1);
export const flier = family({ body: 'flier', back: 'wings' }, 0.85);
export const spider = family({ body: 'spider' }, 0.95, { trim: '#f0604d' });
export const crawler = family({ body: 'crawler' }, 0.95);
export const serpent = family({ body: 'serpent', head: 'snake', eye: 'slit' }, 0.95);
export const dragon = family({ body: 'dragon', head: 'dragon', eye: 'slit' }, 1.45, { belly: '#ffe3a3' });
export const slime = family({ body: 'slime', eye: 'bright', brow: undefined, mouth: 'smile' }, 0.95);
export const ghost = family({ body: 'ghost', eye: 'bright', brow: undefined, mouth: 'round' }, 1);
export const oddity = family({}, 1);
