// What the Lab asks and is told. Screens use these types.
import { z } from 'zod';
import type { LogLine } from '../../../core/game.ts';
import type { Pair } from '../../../core/sides.ts';
import type { Blow } from '../compact/blows.ts';
import type { TeamAction } from '../model.ts';
import type { Situation } from '../situation/model.ts';
import { membersSchema } from '../team.ts';
import type { TeamView } from '../view-model.ts';

/** What the Lab calls the two sides. */
export const LAB_NAMES = ['Red', 'Blue'] as const;

/** A position as the board shows it, or why there can be no such position. */
export interface Inspected {
  problems: string[];
  view: TeamView | null;
  /** Undefined while the battle goes on, and null for a draw. */
  winner?: number | null;
  /** By the attacker's side, its place and the target's place. */
  blows: Pair<Blow[][][]>;
}

export interface LabChoice {
  /** Null for a side that has nothing to decide. */
  action: TeamAction | null;
  label: string;
  /** Its side's chance with it, against the other's best mix, and how often its own best mix takes it. */
  chance: number;
  share: number;
}

export interface Study {
  positions: number;
  /** These two are the first side's. The table's rows are its choices. */
  chance: number;
  table: number[][];
  choices: Pair<LabChoice[]>;
  /** Empty for a side with one choice or none. */
  reasons: Pair<string>;
  /** The likeliest next turns, each as what happens in it. */
  line: { turn: number; text: string }[];
}

/** One way that the dice can fall. */
export interface DiceOutcome {
  chance: number;
  lines: LogLine[];
  situation: Situation;
}

export interface Endgame {
  situation: Situation;
  /** For the first side, which is to choose. */
  view: TeamView;
  choices: (LabChoice & { isBest: boolean })[];
  reason: string;
}

const namedTeam = z.strictObject({ name: z.string(), members: membersSchema });

export const testSchema = z.strictObject({
  /** The team, and perhaps another version of it to play the same battles. */
  versions: z.array(namedTeam).min(1).max(2),
  rivals: z.union([z.literal('ladder'), z.array(namedTeam).max(1000)]),
  battles: z.int().min(1).max(10_000),
  seed: z.int(),
});

export type TestAsked = z.infer<typeof testSchema>;

/** A draw counts as half a win. */
export interface Rate {
  name: string;
  battles: number;
  winRate: number;
  /** The 95% interval. */
  low: number;
  high: number;
}

export interface VersionReport {
  overall: Rate;
  /** The worst first. */
  rivals: Rate[];
  /** The best first. */
  leads: Rate[];
  /** What knocks out most, with its share of all the team's knockouts. */
  threats: { name: string; share: number }[];
  /** What each does in a battle on average, the least first. `damage` is in whole Pokémon. */
  members: { name: string; damage: number; knockouts: number; statuses: number }[];
}

export interface TestReport {
  versions: VersionReport[];
  /** How much more the second version wins than the first, with half its 95% interval. */
  gain: { mean: number; margin: number } | null;
  /** Rivals that cannot battle, and were left out. */
  skipped: string[];
}

export interface LabJobs {
  /** The position in a stored state of a team battle. */
  situationIn(input: { state: unknown }): Situation;
  inspectSituation(input: { situation: Situation }): Inspected;
  /** It reports as it deepens, and ends only when it is cancelled. */
  study(input: { situation: Situation }): Study;
  outcomes(input: { situation: Situation; actions: Pair<TeamAction | null> }): DiceOutcome[];
  /** The same for everyone on the same day. */
  endgame(input: { day: number }): Endgame;
  testTeams(input: TestAsked): TestReport;
}
