import type { ZodType } from 'zod';

/**
 * Long work calls this often, with the share done and, if it has one, a result so far.
 * It throws once the work has been cancelled.
 */
export type Progress<Partial = never> = (share: number, partial?: Partial) => void;

export const ignoreProgress: Progress<unknown> = () => undefined;

/** A question that a screen may ask of a game. */
export interface Task<Input = unknown, Output = unknown> {
  input: ZodType<Input>;
  run(input: Input, progress: Progress<Output>): Output | Promise<Output>;
}

export type InputOf<Signature> = Signature extends (input: infer Input) => unknown ? Input : never;
export type OutputOf<Signature> = Signature extends (input: never) => infer Output ? Output : never;

/** The tasks that implement a set of signatures. */
export type Tasks<S> = { [Name in keyof S]: Task<InputOf<S[Name]>, OutputOf<S[Name]>> };
