// The public API. What is exported here stays compatible from release to release.
export type { Problem, Result } from './core/result.ts';
export * from './party/api.ts';
