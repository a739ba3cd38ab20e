// The public API. What is exported here stays compatible from release to release.
import type * as core from './core/result.ts';

// These take any code, since a program may make problems of its own with them.
export type Problem = core.Problem<string>;
export type Result<T> = core.Result<T, string>;
export type { ProblemCode } from './core/problem-codes.ts';
export * from './party/api.ts';
export * from './expedition/api.ts';
export * from './duel/api.ts';
export * from './pig/api.ts';
export * from './pokemon/api.ts';
export * from './pokemon/teams/api.ts';
export * from './pokemon/teams/text/api.ts';
export * from './pokemon/showdown/api.ts';
export * from './pokemon/teams/trial/api.ts';
export * from './league/api.ts';
export * from './pet/api.ts';
export { reviewPig } from './pig/review.ts';
