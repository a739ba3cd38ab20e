import { randomUUID } from 'node:crypto';
import { catchRefusal, ok, Refusal, type Problem, type Result } from '../../../../engine/core/result.ts';
import type { Monster } from '../../../../engine/party/monsters/model.ts';
import { missingFrom } from '../../../../engine/party/monsters/sheet.ts';
import { checkSheetSize } from '../../../../engine/party/sheet/decode.ts';
import { parseSheetFiles, type Sheet } from '../../../../engine/party/sheet/file.ts';
import type { Clash, ClashChoice, SheetInbox } from '../../../../preload/games/sheets.ts';
import type { Incoming } from '../../../files/incoming.ts';
import type { SheetKind, SheetKinds } from './kinds.ts';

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
  private unfinished: SheetInbox['unfinished'] = [];
  private clashes: Arrival[] = [];
  private deliveries = 0;

  constructor(
    private readonly kinds: SheetKinds,
    private readonly bestiary: () => Monster[],
  ) {}

  receive(files: Incoming[]): void {
    this.deliveries++;
    const contents = files.map(({ read }) => catchRefusal(() => ok(read(checkSheetSize))));
    const parsed = parseSheetFiles(
      contents.map((content) => (content.ok ? content.value : '')),
      this.bestiary(),
    );
    const arrivals = files.flatMap(({ name }, index) => {
      const content = contents[index];
      return this.sortOut(name, content.ok ? parsed[index] : [content]);
    });
    // Monsters go in before the encounters that name them.
    for (const kind of [this.kinds.monster, this.kinds.encounter, this.kinds.character]) {
      this.takeIn(arrivals.filter((arrival) => arrival.kind === kind));
    }
    this.passIdentical();
  }

  /** Notes the sheets that cannot go in, and gives the rest. */
  private sortOut(file: string, sheets: Result<Sheet>[]): Arrival[] {
    return sheets.flatMap((sheet) => {
      if (!sheet.ok) {
        this.refused.push({ file, problem: sheet.error, ...(sheets.length > 1 && { isPart: true }) });
        return [];
      }
      const { kind, value } = sheet.value;
      if (kind !== 'draft')
        return { token: randomUUID(), kind: this.kinds[kind], file, value, warnings: sheet.warnings };
      this.unfinished.push({ file, draft: value, missing: missingFrom(value) });
      return [];
    });
  }

  /** For arrivals of one kind. */
  private takeIn(arrivals: Arrival[]): void {
    const newcomers = new Map<string, Arrival>();
    for (const arrival of arrivals) {
      const { kind, value } = arrival;
      if (newcomers.has(kind.key(value)) || kind.namesakes(value).length > 0) this.clashes.push(arrival);
      else newcomers.set(kind.key(value), arrival);
    }
    const admitted = catchRefusal(() => ok(this.admit([...newcomers.values()])));
    if (admitted.ok) return;
    for (const file of new Set([...newcomers.values()].map(({ file }) => file))) {
      this.refused.push({ file, problem: admitted.error });
    }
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
    if (deliveriesSeen !== this.deliveries) return;
    this.opened = [];
    this.refused = [];
    this.unfinished = [];
    this.clashes = [];
  }

  view(): SheetInbox {
    const clashes = this.clashes.map(({ token, kind, file, value, warnings }): Clash => {
      const namesake = kind.namesakes(value).at(0);
      const differences = namesake ? kind.differences(namesake.value, value) : [];
      const locked = namesake?.locked ?? null;
      return { token, place: kind.place, file, name: value.name, warnings, differences, locked };
    });
    const { opened, refused, unfinished, deliveries } = this;
    return { opened, refused, unfinished, clashes, deliveries };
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
