// How near a battle's review comes to itself once the battle is written as a Showdown log and read back.
import { seededDice } from '../../engine/core/dice.ts';
import { mean } from '../../engine/core/numbers.ts';
import type { Review } from '../../engine/core/review-model.ts';
import type { RoundDetails } from '../../engine/core/rounds.ts';
import { bothSides } from '../../engine/core/sides.ts';
import { ignoreProgress } from '../../engine/core/task.ts';
import type { Known } from '../../engine/pokemon/showdown/model.ts';
import { readReplay, recordOf } from '../../engine/pokemon/showdown/open.ts';
import { reviewableOf } from '../../engine/pokemon/showdown/review.ts';
import { showdownLog } from '../../engine/pokemon/showdown/write-log.ts';
import { ladderTeam } from '../../engine/pokemon/teams/ladder/complete.ts';
import { reviewBattle, reviewPlayed } from '../../engine/pokemon/teams/review/review.ts';
import { selfPlay } from '../../engine/pokemon/teams/self-play.ts';
import { percent } from './figures.ts';
import { remembered } from './ledger.ts';

/** An error of this cost is a mistake or a blunder. */
const CLEAR = 0.02;

interface Digest {
  chances: number[];
  /** By round and side; null where nothing was weighed. */
  decisions: ({ cost: number; isGraded: boolean } | null)[];
  seconds: number;
}

function digest(work: () => Review<RoundDetails>): Digest {
  const start = process.cpuUsage();
  const { points, decisions, details } = work();
  const inRounds = (details?.rounds ?? []).flatMap(({ from, to }) =>
    bothSides((side) => decisions.find((made) => made.side === side && made.revision >= from && made.revision < to)),
  );
  return {
    chances: points.slice(0, -1).map(({ chance }) => chance),
    decisions: inRounds.map((made) => (made ? { cost: made.cost, isGraded: made.grade !== null } : null)),
    seconds: process.cpuUsage(start).user / 1e6,
  };
}

/** All three on Expert's own scale of chances. */
function reviews(seed: number): Record<'original' | 'given' | 'guessed', Digest> {
  const dice = seededDice(seed);
  const teams = bothSides(() => ladderTeam(dice));
  const steps = [...selfPlay(['normal', 'hard'], seed, { teams, hidden: true })];
  const read = readReplay(showdownLog(steps));
  const readBack = (known: (side: number) => Known | null): Review<RoundDetails> => {
    const record = recordOf({ ...read, options: { ...read.options, known: bothSides(known) } });
    return reviewPlayed({ ...reviewableOf(record.steps), sharpness: undefined }, ignoreProgress);
  };
  return {
    original: digest(() => reviewBattle(steps, ignoreProgress)),
    given: digest(() => readBack((side) => ({ source: 'file', members: teams[side] }))),
    guessed: digest(() => readBack(() => null)),
  };
}

export async function measureReadBack(battles: number): Promise<void> {
  const all: ReturnType<typeof reviews>[] = [];
  for (let seed = 1; seed <= battles; seed++) all.push(await remembered(`read back, ${seed}`, () => reviews(seed)));
  const joined = (kind: keyof (typeof all)[number]): Digest => ({
    chances: all.flatMap((one) => one[kind].chances),
    decisions: all.flatMap((one) => one[kind].decisions),
    seconds: all.reduce((total, one) => total + one[kind].seconds, 0),
  });
  const original = joined('original');
  for (const kind of ['given', 'guessed'] as const) {
    const { chances, decisions, seconds } = joined(kind);
    const gap = mean(chances.map((chance, turn) => Math.abs(chance - original.chances[turn])));
    const pairs = decisions.flatMap((read, index) => (read ? [{ read, own: original.decisions[index] }] : []));
    const clear = pairs.filter(({ own }) => own?.isGraded && own.cost >= CLEAR);
    const graded = pairs.filter(({ read }) => read.isGraded);
    console.log(
      `Teams ${kind}: over ${chances.length} turns the chart differs by ${percent(gap)} on average. ` +
        `Of ${clear.length} mistakes and blunders that the log shows, ${clear.filter(({ read }) => read.isGraded).length} ` +
        `are graded again. Of ${graded.length} errors graded, ${graded.filter(({ own }) => own?.isGraded).length} were ` +
        `in the original. It takes ${(seconds / original.seconds).toFixed(2)} times the original's CPU time.`,
    );
  }
}
