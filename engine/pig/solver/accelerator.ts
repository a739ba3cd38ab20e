const MEMORY = 10;

const minus = (a: Float64Array, b: Float64Array): Float64Array => a.map((value, index) => value - b[index]);
const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, index) => sum + value * b[index], 0);

interface Trial {
  result: Float64Array;
  /** The result less the guess that gave it. */
  miss: Float64Array;
}

function removeShare(trial: Trial, direction: Trial): Trial {
  const share = dot(trial.miss, direction.miss) / dot(direction.miss, direction.miss);
  return {
    result: trial.result.map((value, index) => value - share * direction.result[index]),
    miss: trial.miss.map((value, index) => value - share * direction.miss[index]),
  };
}

/** Anderson acceleration of `guess = f(guess)`: the next guess is the mix of recent results whose misses cancel best. */
export class Accelerator {
  /** Newest first. */
  private trials: Trial[] = [];

  next(guess: Float64Array, result: Float64Array): Float64Array {
    const latest = { result, miss: minus(result, guess) };
    this.trials = [latest, ...this.trials.slice(0, MEMORY)];
    const directions: Trial[] = [];
    for (let age = 1; age < this.trials.length; age++) {
      const newer = this.trials[age - 1];
      const older = this.trials[age];
      const step = { result: minus(newer.result, older.result), miss: minus(newer.miss, older.miss) };
      const fresh = directions.reduce(removeShare, step);
      // A step that the others all but explain would only add rounding error.
      if (dot(fresh.miss, fresh.miss) > 1e-12 * dot(step.miss, step.miss)) directions.push(fresh);
    }
    return directions.reduce(removeShare, latest).result;
  }
}
