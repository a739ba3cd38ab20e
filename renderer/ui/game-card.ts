import type { TemplateResult } from 'lit';
import type { GameId } from '../../engine/games.ts';
import type { Table } from './match/table.ts';

/** Puts a game's colour and name round a section of Statistics. */
export type SectionFrame = (game: GameId, note: string, content: TemplateResult) => unknown;

/** The part of a game that is loaded when it is opened. */
export interface GameScreens {
  /** `path` is what follows the game's id in the address. */
  screen(path: string[]): TemplateResult;
  howToPlay(): TemplateResult;
  tables: Partial<Record<GameId, Table>>;
}

/** A row in one of the home screen's lists. */
export interface HomeEntry {
  title: string;
  detail: unknown;
  /** The word on its chip, as in "Continue". */
  action?: string;
  path: string[];
}

/** The part of a game that the home screen needs. Keep it small: it is loaded at start-up. */
export interface GameCard {
  id: string;
  name: string;
  tagline: string;
  icon: string;
  /** The accent colour, as an OKLCH hue. */
  hue: number;
  /** Its kinds of match, with their names in lists. */
  matches: Partial<Record<GameId, string>>;
  /** Whose work it rests on, for the About dialog. */
  credits?: string[];
  /** Its characters, in one element that fills the card's picture. It is loaded after the first paint. */
  loadPicture?(): Promise<TemplateResult>;
  /** A second way in, for a part of the game that a newcomer would not find. */
  door?: { label: string; path: string[] };
  /** What it has under way apart from matches, and what it offers today. It is asked after the first paint. */
  loadEntries?(): Promise<{ underWay?: HomeEntry[]; today?: HomeEntry[] }>;
  /** A live line on the card, in place of the tagline. */
  status?(): TemplateResult;
  /** A screen on which players practise their mistakes. History leads to it, and Home shows its status. */
  practice?: { label: string; path: string[]; status?(): TemplateResult };
  /** A section of its own in Statistics, for matches that the standings leave out. */
  loadStatistics?(): Promise<(player: string, frame: SectionFrame) => TemplateResult>;
  /** What its items in the menu, and the files that it takes in, ask for. */
  loadCommands?(): Promise<Record<string, () => unknown>>;
  load(): Promise<GameScreens>;
}
