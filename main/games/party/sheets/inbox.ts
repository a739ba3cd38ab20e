import { randomUUID } from 'node:crypto';
import { catchRefusal, ok, Refusal, type Problem } from '../../../../engine/core/result.ts';
import type { Character } from '../../../../engine/party/character.ts';
import { differences, identityKey } from '../../../../engine/party/compare.ts';
import { checkSheetSize } from '../../../../engine/party/sheet/decode.ts';
import { parseSheet } from '../../../../engine/party/sheet/parse.ts';
import type { SheetInbox } from '../../../../preload/games/sheets.ts';
import type { Incoming } from '../../../files/incoming.ts';
import type { Entry, Roster } from '../roster/roster.ts';

interface Arrival {
  token: string;
  file: string;
  character: Character;
  warnings: Problem[];
}

/** Takes in sheets from every source, and keeps the outcome until a screen has shown it. */
export class Inbox {
  private opened: SheetInbox['opened'] = [];
  private refused: SheetInbox['refused'] = [];
  private clashes: Arrival[] = [];

  constructor(private readonly roster: Roster) {}

  receive(files: Incoming[]): void {
    const known = new Set(this.roster.entries.map(({ character }) => identityKey(character)));
    const newcomers: Arrival[] = [];
    for (const { name: file, read } of files) {
      const sheet = catchRefusal(() => parseSheet(read(checkSheetSize)));
      if (!sheet.ok) {
        this.refused.push({ file, problem: sheet.error });
        continue;
      }
      const key = identityKey(sheet.value);
      (known.has(key) ? this.clashes : newcomers).push({
        token: randomUUID(),
        file,
        character: sheet.value,
        warnings: sheet.warnings,
      });
      known.add(key);
    }
    const admitted = catchRefusal(() => ok(this.admit(newcomers)));
    if (!admitted.ok) for (const { file } of newcomers) this.refused.push({ file, problem: admitted.error });
  }

  settle(token: string, choice: 'replace' | 'keep-both' | 'skip'): void {
    const arrival = this.clashes.find((clash) => clash.token === token);
    if (!arrival) throw new Refusal('stale', 'That sheet has already been dealt with.');
    const namesake = this.namesakeOf(arrival);
    if (choice === 'replace' && namesake) {
      this.roster.edit(namesake, () => arrival.character);
      this.record(arrival, namesake.id);
    } else if (choice !== 'skip') {
      this.admit([arrival]);
    }
    this.clashes = this.clashes.filter((clash) => clash !== arrival);
  }

  clear(): void {
    [this.opened, this.refused, this.clashes] = [[], [], []];
  }

  view(): SheetInbox {
    const clashes = this.clashes.map((arrival) => {
      const { token, file, character, warnings } = arrival;
      const namesake = this.namesakeOf(arrival);
      const changes = namesake ? differences(namesake.character, character) : [];
      return { token, file, name: character.name, warnings, differences: changes, busy: Boolean(namesake?.battle) };
    });
    return { opened: this.opened, refused: this.refused, clashes };
  }

  private namesakeOf({ character }: Arrival): Entry | undefined {
    const key = identityKey(character);
    return this.roster.entries.find((entry) => identityKey(entry.character) === key);
  }

  private admit(arrivals: Arrival[]): void {
    if (arrivals.length === 0) return;
    const entries = this.roster.add(
      arrivals.map(({ character }) => character),
      true,
    );
    arrivals.forEach((arrival, index) => this.record(arrival, entries[index].id));
  }

  private record({ file, character, warnings }: Arrival, id: string): void {
    this.opened.push({ file, id, name: character.name, warnings });
  }
}
