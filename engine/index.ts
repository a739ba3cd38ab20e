// The public API. What is exported here stays compatible from release to release.
export type { Problem, Result } from './core/result.ts';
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
