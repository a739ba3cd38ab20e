import type { Decision } from './review-model.ts';

/** Where chances are estimates, an error is set as a puzzle only if its review gives the view that its side had. */
export interface PuzzleDecision extends Decision {
  puzzleView?: object;
}
