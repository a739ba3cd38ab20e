import type { Progress } from '../../core/task.ts';
import { Accelerator } from './accelerator.ts';
import type { ThrowOdds } from './throw.ts';
import { TurnSolver, type TurnLine } from './turn.ts';

const TOLERANCE = 1e-11;
const ROUNDING = 1e-14;
/** The fast steps are not proven to converge. After this many, plain iteration takes over, which is. */
const NEWTON_STEPS = 12;
const ACCELERATED_PASSES = 60;

/** One backward pass over both scores. It is exact, given each side's chance after a wipe. */
class Pass {
  readonly starts: Float64Array;
  private readonly turns: TurnSolver;
  private readonly mine: TurnLine = { value: 0.5, slope: 0.5, margin: 0.5 };
  private readonly theirs: TurnLine = { value: 0.5, slope: 0.5, margin: 0.5 };

  constructor(
    private readonly odds: ThrowOdds,
    private readonly goal: number,
  ) {
    this.starts = new Float64Array(goal * goal).fill(0.5);
    this.turns = new TurnSolver(odds, goal, this.starts);
  }

  /** `afterWipe` is the wiped player's chance, by the other's score. Gives those chances as this pass finds them. */
  run(afterWipe: Float64Array, onRow: (done: number) => void): Float64Array {
    const { goal, starts } = this;
    this.turns.forget();
    for (let low = goal - 1; low >= 0; low--) {
      // Each pair starts from its old value, moved by as much as its neighbour has just moved.
      let lowShift = 0;
      let highShift = 0;
      for (let high = goal - 1; high >= low; high--) {
        const lowBefore = starts[low * goal + high];
        const highBefore = starts[high * goal + low];
        starts[high * goal + low] = highBefore + highShift;
        starts[low * goal + high] = lowBefore + lowShift;
        this.settlePair(low, high, afterWipe);
        lowShift = starts[low * goal + high] - lowBefore;
        highShift = starts[high * goal + low] - highBefore;
      }
      onRow(1 - low / goal);
    }
    return afterWipe.map((_chance, score) => 1 - starts[score * goal]);
  }

  /** A bust swaps the two scores, so these two positions depend on each other. Newton's method settles both. */
  private settlePair(low: number, high: number, afterWipe: Float64Array): void {
    const { goal, starts, turns, mine, theirs } = this;
    const { wipeShare } = this.odds;
    const bustShare = 1 - wipeShare;
    let lowWins = starts[low * goal + high];
    let highWins = starts[high * goal + low];
    for (let step = 0; ; step++) {
      turns.solve(low, high, bustShare * (1 - highWins) + wipeShare * afterWipe[high], mine);
      turns.solve(high, low, bustShare * (1 - lowWins) + wipeShare * afterWipe[low], theirs);
      const isNewton = step < NEWTON_STEPS;
      const myPull = isNewton ? mine.slope * bustShare : 0;
      const theirPull = isNewton ? theirs.slope * bustShare : 0;
      const lowChange = (mine.value - lowWins - myPull * (theirs.value - highWins)) / (1 - myPull * theirPull);
      const highChange = theirs.value - highWins - theirPull * lowChange;
      lowWins += lowChange;
      highWins += highChange;
      if (
        Math.abs(highChange) <= ROUNDING + (isNewton ? mine.margin : 0) &&
        Math.abs(lowChange) <= ROUNDING + (isNewton ? theirs.margin : 0)
      ) {
        break;
      }
    }
    starts[low * goal + high] = lowWins;
    starts[high * goal + low] = highWins;
  }
}

/** The mover's chance of winning at the start of a turn, at `score * goal + opponent`. */
export function solveStarts(odds: ThrowOdds, goal: number, progress: Progress): Float64Array {
  const pass = new Pass(odds, goal);
  let guess: Float64Array = new Float64Array(goal).map((_chance, score) => 0.45 * (1 - score / goal) ** 2);
  if (odds.wipeShare === 0) {
    pass.run(guess, progress);
    return pass.starts;
  }

  const accelerator = new Accelerator();
  for (let passes = 1, share = 0; ; passes++) {
    const found = pass.run(guess, () => progress(share));
    const miss = Math.max(...guess.map((chance, score) => Math.abs(found[score] - chance)));
    if (miss < TOLERANCE) return pass.starts;
    // The number of correct digits grows about evenly.
    share = Math.max(share, Math.log(miss) / Math.log(TOLERANCE));
    guess = passes < ACCELERATED_PASSES ? accelerator.next(guess, found) : found;
  }
}
