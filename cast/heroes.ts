import { varied, type Figure } from './figure.ts';
import { chosen, lookFromName, type Look } from './look.ts';

const RACES = {
  Human: { body: 'upright', ears: 'round', nose: 'button' },
  Dwarf: { body: 'stout', ears: 'round', nose: 'round' },
  Elf: { body: 'tall', ears: 'pointed', nose: 'button' },
  Gnome: { body: 'short', ears: 'big', nose: 'round' },
  Halfling: { body: 'short', ears: 'jug', nose: 'button' },
} satisfies Record<string, Figure['parts']>;

const CLASSES = {
  barbarian: { parts: { torso: 'furs', hat: 'horned', weapon: 'axe' }, paints: {} },
  cleric: { parts: { torso: 'vestment', hat: 'halo', weapon: 'mace', guard: 'book' }, paints: { sleeve: '#fff6e2' } },
  wizard: { parts: { torso: 'robe', hat: 'pointed', weapon: 'staff' }, paints: { glow: '#8fe3ff' } },
  sorcerer: { parts: { torso: 'coat', hat: 'tiara', back: 'collar', weapon: 'flame' }, paints: { glow: '#ff8a4a' } },
  fighter: {
    parts: { torso: 'armour', hat: 'helmet', weapon: 'sword', guard: 'shield' },
    paints: { sleeve: '#aab6c6' },
  },
  rogue: { parts: { torso: 'leathers', hat: 'hood', weapon: 'dagger', guard: 'dagger' }, paints: {} },
} satisfies Record<string, Partial<Figure>>;

export interface Hero {
  name: string;
  race: keyof typeof RACES;
  class: keyof typeof CLASSES;
  /** Left out, it comes from the name. */
  look?: Look;
}

export const HERO_RACES = Object.keys(RACES) as Hero['race'][];
export const HERO_CLASSES = Object.keys(CLASSES) as Hero['class'][];

/** Someone in everyday clothes, with empty hands: a player, or the start of a hero. */
export function personFigure(look: Look): Figure {
  const cloth = chosen(look, 'clothes').colour;
  return {
    parts: {
      head: 'person',
      torso: 'tunic',
      eye: 'bright',
      mouth: 'smile',
      ...RACES.Human,
      ...chosen(look, 'face').parts,
      ...chosen(look, 'hair').parts,
    },
    paints: {
      skin: chosen(look, 'skin').colour,
      hair: chosen(look, 'hairColour').colour,
      cloth,
      sleeve: cloth,
      legs: '#6a5668',
      boots: '#7d4e32',
    },
    size: 1,
  };
}

export function heroFigure({ name, race, class: kind, look = lookFromName(name) }: Hero): Figure {
  const person = personFigure(look);
  const { skin } = person.paints;
  const bareArms = kind === 'barbarian' && { sleeve: skin };
  const bareFeet = race === 'Halfling' && { boots: skin };
  return varied(varied(person, CLASSES[kind]), { parts: RACES[race], paints: { ...bareArms, ...bareFeet } });
}

/** For a fighter who has only a name. */
export function heroNamed(name: string): Hero {
  const { face, hair, skin, hairColour } = lookFromName(`${name} the hero`);
  return {
    name,
    race: HERO_RACES[(face + hairColour) % HERO_RACES.length],
    class: HERO_CLASSES[(hair + skin) % HERO_CLASSES.length],
  };
}
