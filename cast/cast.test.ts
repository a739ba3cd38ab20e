import { expect, it } from 'vitest';
import { HERO_CLASSES, HERO_RACES, heroFigure, heroNamed, personFigure } from './heroes.ts';
import { LOOK_CHOICES, lookFromName } from './look.ts';
import { figureMarkup, SYMBOLS } from './markup.ts';
import { BESTIARY } from './monsters/bestiary.ts';
import { EXPEDITION_ENEMIES } from './monsters/expedition.ts';

const PLAIN = { face: 0, hair: 0, skin: 0, hairColour: 0, clothes: 0 };
const heroes = HERO_RACES.flatMap((race) => HERO_CLASSES.map((kind) => heroFigure({ name: 'Ada', race, class: kind })));
const looks = Object.entries(LOOK_CHOICES).flatMap(([choice, options]) =>
  options.slice(1).map((_option, place) => personFigure({ ...PLAIN, [choice]: place + 1 })),
);
const GROUPS = {
  heroes,
  looks,
  bestiary: Object.values(BESTIARY),
  expedition: Object.values(EXPEDITION_ENEMIES).flat(),
};
const everyone = Object.values(GROUPS).flat();

it('has a drawing for every part that a figure names', () => {
  const named = everyone.flatMap(({ parts }) =>
    Object.entries(parts).flatMap(([slot, part]) => (part ? `${slot}-${part}` : [])),
  );
  expect(named.filter((id) => !SYMBOLS.has(id))).toEqual([]);
});

it('keeps no part that nobody has', () => {
  const drawn = [...SYMBOLS.values()].join();
  const moods = ['eye-shut', 'eye-glad', 'eye-crossed', 'brow-wince', 'mouth-ouch', 'mouth-lolling', 'mouth-laugh'];
  const worn = everyone.flatMap(({ parts }) =>
    Object.entries(parts).flatMap(([slot, part]) => [`${slot}-${part}`, `${slot}-back-${part}`]),
  );
  expect([...SYMBOLS.keys()].filter((id) => !drawn.includes(`"#${id}"`) && ![...moods, ...worn].includes(id))).toEqual(
    [],
  );
});

it.each(Object.entries(GROUPS))('draws no two of the %s alike', (_name, figures) => {
  expect(new Set(figures.map((figure) => figureMarkup(figure))).size).toBe(figures.length);
});

it('gives everyone a face for each mood, fully painted', () => {
  for (const figure of everyone) {
    const faces = ['calm', 'hurt', 'fallen', 'glad'].map((mood) => figureMarkup(figure, mood));
    expect(new Set(faces).size).toBe(4);
    expect(faces.join()).not.toMatch(/undefined|NaN|var\(|<use/);
  }
});

it('deals a look from the name alone, and deals them widely', () => {
  expect(lookFromName(' ADA ')).toEqual(lookFromName('Ada'));
  const names = Array.from({ length: 300 }, (_name, index) => `Hero ${index}`);
  expect(new Set(names.map((name) => JSON.stringify(lookFromName(name)))).size).toBeGreaterThan(290);
  expect(new Set(names.map(heroNamed).map((hero) => hero.race + hero.class)).size).toBe(30);
});

it('draws a look that a newer version chose', () => {
  expect(figureMarkup(personFigure({ ...PLAIN, hair: 99, skin: 99 }))).not.toContain('undefined');
});
