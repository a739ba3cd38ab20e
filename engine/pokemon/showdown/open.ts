// From the text of a replay, in any form, to a match.
import { catchRefusal, ok, Refusal } from '../../core/result.ts';
import { bothSides } from '../../core/sides.ts';
import { likeliest } from '../teams/ladder/complete.ts';
import type { Usage } from '../teams/ladder/usage.ts';
import { linesOf } from './log/lines.ts';
import { listedTeams } from './log/listed-teams.ts';
import { readLog, type BattleLog } from './log/read.ts';
import { sourceOf } from './log/source.ts';
import { eventSchema, stateSchema, type Known, type ReplayOptions, type ReplayRecord } from './model.ts';
import { stepsOf } from './steps.ts';
import { teamOf } from './teams.ts';

export interface ReadReplay {
  log: BattleLog;
  options: ReplayOptions;
}

/** Throws a Refusal that names the cause if the text is no replay that can be read. */
export function readReplay(text: string): ReadReplay {
  const source = sourceOf(text);
  const lines = linesOf(source.log);
  const log = readLog(lines);
  const listed = listedTeams(source, lines);
  const known = bothSides((side): Known | null => {
    const members = listed[side];
    if (!members) return null;
    const whole: Known = { source: 'file', members };
    // The log is the truth, so a list that contradicts it is left out.
    return catchRefusal(() => ok(teamOf(log.sides[side], whole, likeliest))).ok ? whole : null;
  });
  return { log, options: { lines: lines.filter(({ kind }) => kind !== 'request').map((line) => line.text), known } };
}

/** One that has been stored. */
export function readAgain(options: ReplayOptions): ReadReplay {
  return { log: readLog(linesOf(`${options.lines.join('\n')}\n`)), options };
}

/** Each step is checked against the shape in which it will be stored, so that whatever is written can be read. */
export function recordOf(read: ReadReplay, ladder?: Usage): ReplayRecord {
  const { log, options } = read;
  const teams = bothSides((side) => teamOf(log.sides[side], options.known[side], likeliest, ladder));
  const steps = stepsOf(log, teams);
  const unfit = steps.find(
    ({ state, events }) =>
      !stateSchema.safeParse(state).success || events.some((event) => !eventSchema.safeParse(event).success),
  );
  if (unfit) throw new Refusal('damaged', `Turn ${unfit.state.situation.turn} of this battle's log cannot be read.`);
  return { options, steps };
}
