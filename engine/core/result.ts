import type { ProblemCode } from './problem-codes.ts';

export interface Problem<Code = ProblemCode> {
  code: Code;
  message: string;
  line?: number;
}

export type Result<T, Code = ProblemCode> =
  { ok: true; value: T; warnings: Problem<Code>[] } | { ok: false; error: Problem<Code> };

export function ok<T>(value: T, warnings: Problem[] = []): Result<T> {
  return { ok: true, value, warnings };
}

export function problem(code: ProblemCode, message: string, line?: number): Problem {
  return line === undefined ? { code, message } : { code, message, line };
}

export function fail(code: ProblemCode, message: string, line?: number): { ok: false; error: Problem } {
  return { ok: false, error: problem(code, message, line) };
}

/** Carries a Problem up through nested calls to the boundary that turns it into a Result. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(code: ProblemCode, message: string, line?: number) {
    super(message);
    this.problem = problem(code, message, line);
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refusal(result.error.code, result.error.message, result.error.line);
}

export function catchRefusal<T>(work: () => Result<T>): Result<T> {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, error: error.problem };
    throw error;
  }
}
