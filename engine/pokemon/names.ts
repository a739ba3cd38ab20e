import { closest } from 'fastest-levenshtein';
import { fail, ok, type Result } from '../core/result.ts';
import { quote, tidy } from '../core/text.ts';
import { SPECIES } from './dex.ts';
import type { Species } from './species.ts';

const LONGEST_COMPARED = 40;

/** A name without what does not matter in it: case, spaces, accents and punctuation. */
function keyOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\s\u200b.'‘’ʼ`′()_\p{Pd}]/gu, '')
    .replace(/♀|(?<=^nidoran)female$/, 'f')
    .replace(/♂|(?<=^nidoran)male$/, 'm');
}

const KEYS = SPECIES.map(({ name }) => keyOf(name));

export function findSpecies(typed: string): Result<{ number: number; name: string }> {
  const key = keyOf(typed);
  if (key === '') return fail('species-empty', 'Type the name of a Pokémon.');
  if (key === 'nidoran') return fail('species-ambiguous', 'Which Nidoran? Type Nidoran-F or Nidoran-M.');
  const nearest = KEYS.includes(key)
    ? key
    : (KEYS.find((known) => known.startsWith(key)) ?? closest(key.slice(0, LONGEST_COMPARED), KEYS));
  const { number, name } = SPECIES[KEYS.indexOf(nearest)];
  if (nearest === key) return ok({ number, name });
  return fail('species-unknown', `No Kanto Pokémon is named ${quote(tidy(typed))}. Did you mean ${name}?`);
}

/** The species whose names hold what was typed, those that start with it first. */
export function completeName(typed: string): Species[] {
  const key = keyOf(typed);
  const place = ({ number }: Species): number => Math.min(1, KEYS[number - 1].indexOf(key));
  return SPECIES.filter((species) => place(species) >= 0).sort((a, b) => place(a) - place(b));
}

/** By number, by type, or else by part of the name or the start of a move's name. */
export function searchSpecies(typed: string): Species[] {
  const key = keyOf(typed);
  if (/^#?\d+$/.test(key)) return SPECIES.filter(({ number }) => number === Number(key.replace('#', '')));
  const ofType = SPECIES.filter(({ types }) => types.some((type) => keyOf(type) === key));
  if (ofType.length > 0) return ofType;
  const withMove = SPECIES.filter(({ moves }) => moves.some(({ name }) => keyOf(name).startsWith(key)));
  return [...new Set([...completeName(typed), ...withMove])];
}
