// Where a battle is fought.
const FILES = import.meta.glob<string>('./art/backdrops/*.svg', { eager: true, query: '?url', import: 'default' });

/** The first with one of a Pokémon's types is its home. */
const HOMES = {
  glacier: ['Ice'],
  haunt: ['Ghost'],
  volcano: ['Fire'],
  works: ['Electric'],
  shore: ['Water'],
  garden: ['Grass', 'Bug'],
  canyon: ['Rock', 'Ground', 'Fighting'],
  hall: ['Psychic', 'Dragon'],
};

export type Backdrop = keyof typeof HOMES | 'meadow';

export function homeOf(types: readonly string[]): Backdrop {
  const home = Object.entries(HOMES).find(([, natives]) => natives.some((type) => types.includes(type)));
  return (home?.[0] ?? 'meadow') as Backdrop;
}

/** A value for `background-image`. */
export const backdropImage = (name: Backdrop): string => `url("${FILES[`./art/backdrops/${name}.svg`]}")`;
