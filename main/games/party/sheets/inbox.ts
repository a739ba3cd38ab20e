import { randomUUID } from 'node:crypto';
import { catchRefusal, ok, Refusal, type Problem } from '../../../../engine/core/result.ts';
import { checkSheetSize } from '../../../../engine/party/sheet/decode.ts';
import type { Clash, ClashChoice, SheetInbox } from '../../../../preload/games/sheets.ts';
import type { Incoming } from '../../../files/incoming.ts';
import type { SheetKind } from './kinds.ts';

interface Arrival {
  token: string;
  kind: SheetKind;
  file: string;
  value: { name: string };
  warnings: Problem[];
}

/** Takes in sheets from every source, and keeps the outcome until a screen has shown it. */
export class Inbox {
  private opened: SheetInbox['opened'] = [];
  private refused: SheetInbox['refused'] = [];
  private clashes: Arrival[] = [];
  private deliveries = 0;

  receive(kind: SheetKind, files: Incoming[]): void {
    this.deliveries++;
    const newcomers = new Map<string, Arrival>();
    for (const { name: file, read } of files) {
      const sheet = catchRefusal(() => kind.parse(read(checkSheetSize)));
      if (!sheet.ok) {
        this.refused.push({ file, problem: sheet.error });
        continue;
      }
      const { value, warnings } = sheet;
      const [arrival, key] = [{ token: randomUUID(), kind, file, value, warnings }, kind.key(value)];
      if (newcomers.has(key) || kind.namesakes(value).length > 0) this.clashes.push(arrival);
      else newcomers.set(key, arrival);
    }
    const admitted = catchRefusal(() => ok(this.admit([...newcomers.values()])));
    if (!admitted.ok) for (const { file } of newcomers.values()) this.refused.push({ file, problem: admitted.error });
    this.passIdentical();
  }

  settle(tokens: string[], choice: ClashChoice): void {
    const arrivals = this.clashes.filter(({ token }) => tokens.includes(token));
    if (arrivals.length === 0) throw new Refusal('stale', 'That sheet has already been dealt with.');
    for (const arrival of arrivals) {
      const { kind, value } = arrival;
      const namesake = kind.namesakes(value).at(0);
      if (choice === 'replace' && namesake) {
        if (namesake.locked) throw new Refusal(kind.place === 'roster' ? 'in-battle' : 'shipped', namesake.locked);
        kind.replace(namesake.id, value);
        this.record(arrival, namesake.id);
      } else if (choice !== 'skip') {
        this.admit([arrival]);
      }
      this.clashes = this.clashes.filter((clash) => clash !== arrival);
    }
    this.passIdentical();
  }

  /** Not if more has come since the screen looked. */
  clear(deliveriesSeen: number): void {
    if (deliveriesSeen === this.deliveries) [this.opened, this.refused, this.clashes] = [[], [], []];
  }

  view(): SheetInbox {
    const clashes = this.clashes.map(({ token, kind, file, value, warnings }): Clash => {
      const namesake = kind.namesakes(value).at(0);
      const differences = namesake ? kind.differences(namesake.value, value) : [];
      const locked = namesake?.locked ?? null;
      return { token, place: kind.place, file, name: value.name, warnings, differences, locked };
    });
    return { opened: this.opened, refused: this.refused, clashes, deliveries: this.deliveries };
  }

  /** A sheet that says only what is known already needs no question. */
  private passIdentical(): void {
    this.clashes = this.clashes.filter((arrival) => {
      const { kind, value } = arrival;
      const twin = kind.namesakes(value).find((namesake) => kind.differences(namesake.value, value).length === 0);
      if (twin) this.record({ ...arrival, warnings: [] }, twin.id, true);
      return !twin;
    });
  }

  private admit(arrivals: Arrival[]): void {
    const ids = arrivals.at(0)?.kind.add(arrivals.map(({ value }) => value)) ?? [];
    ids.forEach((id, index) => this.record(arrivals[index], id));
  }

  private record({ kind, file, value, warnings }: Arrival, id: string, wasThere = false): void {
    this.opened.push({ place: kind.place, file, id, name: value.name, warnings, wasThere });
  }
}
