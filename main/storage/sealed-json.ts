// Stored JSON ends with a checksum of all that comes before it, as its last field.
import { crc32 } from 'node:zlib';
import { z, type ZodType } from 'zod';

const SEAL = /^,"crc32":"([0-9a-f]{8})"\}$/;
const SEAL_LENGTH = ',"crc32":"00000000"}'.length;

/** The limits of one piece of JSON from elsewhere. Within them, parsing it takes under 100 MB. */
export const MOST_JSON_BYTES = 32 * 2 ** 20;
const MOST_VALUES = 1_000_000;

const checksum = (text: string): string => crc32(text).toString(16).padStart(8, '0');

export function seal(value: object): string {
  const body = JSON.stringify(value).slice(0, -1);
  return `${body},"crc32":"${checksum(body)}"}`;
}

export interface Unsealed {
  json: unknown;
  /** Format 1 had no checksums. */
  seal: 'intact' | 'broken' | 'none';
}

/** `json` is undefined for bytes that are not JSON in UTF-8. */
export function unseal(bytes: Uint8Array): Unsealed {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim();
    const json: unknown = JSON.parse(text);
    if (!Object.hasOwn(json as object, 'crc32')) return { json, seal: 'none' };
    const stated = SEAL.exec(text.slice(-SEAL_LENGTH))?.[1];
    return { json, seal: stated === checksum(text.slice(0, -SEAL_LENGTH)) ? 'intact' : 'broken' };
  } catch {
    return { json: undefined, seal: 'broken' };
  }
}

export function isWithinLimits(json: Uint8Array): boolean {
  if (json.length > MOST_JSON_BYTES) return false;
  if (json.length <= MOST_VALUES) return true;
  let values = 0;
  // Each value follows a bracket, a brace or a comma.
  for (const byte of json) if (byte === 0x5b || byte === 0x7b || byte === 0x2c) values++;
  return values <= MOST_VALUES;
}

/** Undefined if it does not fit. Checking first spares the list of every fault, which for garbage is huge. */
export function fit<T>(schema: ZodType<T>, json: unknown): T | undefined {
  return z.validate(schema, json) ? schema.parse(json) : undefined;
}
