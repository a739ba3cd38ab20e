// Real games, from a folder of replays that is not part of the project.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '../../../engine/core/decode.ts';
import { readReplay, type ReadReplay } from '../../../engine/pokemon/showdown/open.ts';
import type { Member } from '../../../engine/pokemon/teams/team.ts';

export const FOLDS = 5;

export type Game = ReadReplay & { name: string; fold: number };

/** In the order of their names, which deals them into folds. */
export function gamesIn(folder: string): Game[] {
  return readdirSync(folder)
    .sort()
    .map((name, index) => ({
      ...readReplay(decodeText(readFileSync(path.join(folder, name)))),
      name,
      fold: index % FOLDS,
    }));
}

/** As far as they were shown, in order of appearance. */
export const teamsIn = (games: Game[]): Member[][] => games.flatMap(({ log }) => log.sides.map(({ shown }) => shown));

export const outside = (games: Game[], fold: number): Game[] => games.filter((game) => game.fold !== fold);
