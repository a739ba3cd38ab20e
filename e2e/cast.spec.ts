// `npm run screenshots` writes the whole cast to screenshots/cast.*.png, beside the pet, at full size and at their smallest.
import { readdirSync, readFileSync } from 'node:fs';
import type { Figure } from '../cast/figure.ts';
import { HERO_CLASSES, HERO_RACES, heroFigure } from '../cast/heroes.ts';
import { BESTIARY } from '../cast/monsters/bestiary.ts';
import { EXPEDITION_ENEMIES } from '../cast/monsters/expedition.ts';
import { expect, test } from './support/app.ts';

const FULL = 150;
const SMALLEST = 36;
const WIDTH = 1920;

/** An element, by its tag and its properties, or else a drawing's own markup. */
type Member = { name: string } & ({ tag: string; properties: object } | { markup: string });

const figure = (name: string, figure: Figure, mood = 'calm'): Member => ({
  name,
  tag: 'dh-figure',
  properties: { figure, mood, still: true },
});

const drawings = (folder: string, over = ''): Member[] =>
  readdirSync(folder).map((file) => ({
    name: file.replace('.svg', ''),
    markup: readFileSync(`${folder}/${file}`, 'utf8') + over,
  }));

function sheets(): Record<string, Member[]> {
  const league = 'renderer/games/league/art';
  const enemies = Object.entries(EXPEDITION_ENEMIES).map(([name, phases]) =>
    phases.map((phase) => figure(name, phase)),
  );
  const pig = (player: string, mood: string): Member => ({
    name: `${player}, ${mood}`,
    tag: 'dh-pig-figure',
    properties: { name: 'Ada', player, mood },
  });
  return {
    heroes: [
      ...HERO_RACES.flatMap((race) =>
        HERO_CLASSES.map((kind) => figure(`${race} ${kind}`, heroFigure({ name: race + kind, race, class: kind }))),
      ),
      ...['fierce', 'hurt', 'fallen', 'glad'].map((mood) =>
        figure(mood, heroFigure({ name: 'Ada', race: 'Human', class: 'fighter' }), mood),
      ),
    ],
    bestiary: Object.entries(BESTIARY).map(([name, monster]) => figure(name, monster)),
    expedition: enemies.filter((phases) => phases.length === 1).flat(),
    bosses: enemies.filter((phases) => phases.length > 1).flat(),
    'pigs-and-trainers': [
      ...['calm', 'running', 'uneasy', 'scared', 'fainted', 'glad', 'sad'].map((mood) => pig('person', mood)),
      ...['easy', 'normal', 'perfect'].map((level) => pig(level, 'calm')),
      ...drawings(`${league}/trainers`, readFileSync(`${league}/faces/keen.svg`, 'utf8')),
      ...drawings(`${league}/badges`),
    ],
  };
}

/** Runs in the page. */
function layOut({ members, sizes }: { members: Member[]; sizes: number[] }) {
  const sheet = document.createElement('div');
  sheet.style.cssText = 'display: flex; flex-wrap: wrap; gap: 12px 20px; padding: 20px';
  for (const member of members) {
    const cell = sheet.appendChild(document.createElement('div'));
    cell.style.cssText = 'display: grid; grid-template-columns: auto auto; align-items: end; font-size: 13px';
    for (const size of sizes) {
      const box = cell.appendChild(document.createElement('div'));
      box.style.cssText = `display: grid; width: ${size}px; --figure: ${size}px; --size: ${size}px`;
      if ('markup' in member) box.innerHTML = member.markup;
      else box.append(Object.assign(document.createElement(member.tag), member.properties));
      for (const layer of box.children)
        (layer as HTMLElement).style.cssText += 'grid-area: 1 / 1; width: 100%; height: auto';
    }
    cell.append(member.name);
  }
  document.body.replaceChildren(sheet);
}

test('pictures the whole cast', async ({ hall }) => {
  for (const game of ['pig', 'duel', 'pet']) {
    await hall.goTo(game);
    await expect(hall.page.locator('main button.primary').first()).toBeVisible();
  }
  await hall.resize(WIDTH, 1280);
  const pet: Member = { name: 'the pet', tag: 'dh-pet-portrait', properties: { stage: 'grown-up' } };
  for (const [name, members] of Object.entries(sheets())) {
    await hall.page.evaluate(layOut, { members: [pet, ...members], sizes: [FULL, SMALLEST] });
    await hall.shoot(`cast.${name}`);
  }
});
