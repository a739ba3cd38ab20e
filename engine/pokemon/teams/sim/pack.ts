import type { Snapshot } from './battle.ts';

export function pack(snapshot: Snapshot): string {
  return JSON.stringify(snapshot);
}

export function unpack(text: string): Snapshot {
  return JSON.parse(text);
}
