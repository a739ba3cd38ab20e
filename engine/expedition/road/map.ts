import { pick, type Dice } from '../../core/dice.ts';
import type { EnemyId } from '../content/enemies.ts';
import { REGIONS } from '../content/regions.ts';
import { drawFolk, drawLine } from './lines.ts';
import type { Stop } from './model.ts';
import { leftOutBy, roadDice, shuffled } from './seed.ts';

/** What each row of a region may hold, in any order. Every way through has three or four fights, and then the boss. */
const ROWS: Stop['kind'][][][] = [
  [['fight', 'fight', 'fight']],
  [
    ['event', 'event', 'fight'],
    ['event', 'fight', 'trader'],
  ],
  [
    ['fight', 'fight', 'elite'],
    ['fight', 'elite', 'elite'],
  ],
  [
    ['camp', 'event', 'trader'],
    ['event', 'event', 'camp'],
  ],
  [['fight', 'fight', 'elite']],
  [
    ['camp', 'camp', 'trader'],
    ['camp', 'trader', 'event'],
  ],
];
export const ROWS_IN_REGION = ROWS.length + 1;

/** Each lane goes straight on, and between two lanes runs one path across, so that no paths cross. */
function linksOf(dice: Dice): number[][] {
  const links = [[0], [1], [2]];
  for (const upper of [0, 1]) {
    if (dice.fraction() < 0.5) links[upper].push(upper + 1);
    else links[upper + 1].unshift(upper);
  }
  return links;
}

export function drawMap(seed: number, region: number): Stop[][] {
  const dice = roadDice(seed, region);
  const folk = drawFolk(dice, REGIONS[region], leftOutBy(seed));
  const lineFor = (kind: Stop['kind'], row: number): EnemyId[] =>
    kind === 'fight' || kind === 'elite' ? drawLine(dice, folk, row === 0 ? 'opener' : kind) : [];
  const rows = ROWS.map((layouts, row) => {
    const links = row === ROWS.length - 1 ? [[0], [0], [0]] : linksOf(dice);
    return shuffled(dice, pick(dice, layouts)).map((kind, lane) => ({
      kind,
      enemies: lineFor(kind, row),
      next: links[lane],
    }));
  });
  return [...rows, [{ kind: 'boss', enemies: drawLine(dice, folk, 'boss'), next: [] }]];
}

interface Route {
  map: Stop[][];
  path: number[];
}

/** Where the party stands. It has no stop at the start of a region. */
export function stopAt({ map, path }: Route): Stop {
  return map[path.length - 1][path[path.length - 1]];
}

/** The stops of the next row to which no path leads. A rope reaches them. */
export function lanesAside(route: Route): number[] {
  return [...route.map[route.path.length].keys()].filter((lane) => !lanesAhead(route).includes(lane));
}

export function lanesAhead(route: Route): number[] {
  return route.path.length === 0 ? [...route.map[0].keys()] : stopAt(route).next;
}
