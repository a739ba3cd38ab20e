export { solvePig, type PigSolution } from './solve.ts';
