import { z, type ZodTuple, type ZodType } from 'zod';
import { fail, ok, type Result } from './result.ts';

export const pairOf = <T extends ZodType>(schema: T): ZodTuple<[T, T], null> => z.tuple([schema, schema]);

/** For data from a screen or a file. The message names the first field at fault. */
export function validate<T>(schema: ZodType<T>, data: unknown): Result<T> {
  const parsed = schema.safeParse(data);
  if (parsed.success) return ok(parsed.data);
  const [{ path, message }] = parsed.error.issues;
  return fail('invalid', path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

/** For an argument of the public API. */
export function requireValid<T>(name: string, schema: ZodType<T>, argument: unknown): T {
  const result = validate(schema, argument);
  if (!result.ok) throw new RangeError(`${name} is out of range (${result.error.message})`);
  return result.value;
}

export function requireInteger(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${String(value)}`);
  }
}

export function requireOneOf<T>(name: string, value: T, choices: readonly T[]): void {
  if (!choices.includes(value))
    throw new RangeError(`${name} must be one of ${choices.join(', ')}, not ${String(value)}`);
}
