// The one way in which characters are paid. A payment is first written here, and then reaches each character in the same
// write as their receipt for it. So paying out can be repeated at any time, and a roster that was put back catches up.
import { z } from 'zod';
import { gainSchema, isAsBefore, withGain, type Gain } from '../../../../engine/party/gain.ts';
import type { DataFolder } from '../../../storage/data-folder.ts';
import { Document } from '../../../storage/document.ts';
import type { Entry } from './entry.ts';

/** So many payments are kept after they have been made. One that is still owed to anyone is always kept. */
const KEPT = 200;

const paymentSchema = z.object({
  /** The id of what pays: a match, or an award. */
  source: z.string(),
  /** By the characters' ids in the roster. */
  gains: z.record(z.string(), gainSchema),
});
type Payment = z.infer<typeof paymentSchema>;

const ledgerSchema = z.object({
  /** Battles under way that were deleted and brought back, and so may not hold all who are in them. */
  awaited: z.array(z.string()),
  /** Oldest first. */
  payments: z.array(paymentSchema),
});

const hasReceipt = ({ paid, expeditions }: Entry, source: string): boolean =>
  Boolean(paid?.includes(source) || expeditions?.includes(source));

const isOwed = (entry: Entry, { source, gains }: Payment): boolean =>
  Object.hasOwn(gains, entry.id) && !hasReceipt(entry, source);

/** A battle that the character set out for as they are now goes first, so that it can bring back their wounds too. */
function paidInFull(entry: Entry, owed: Payment[]): Entry {
  if (owed.length === 0) return entry;
  const next = owed.find(({ gains }) => isAsBefore(entry.character, gains[entry.id])) ?? owed[0];
  const character = withGain(entry.character, next.gains[entry.id]);
  const rest = owed.filter((payment) => payment !== next);
  return paidInFull({ ...entry, character, paid: [...(entry.paid ?? []), next.source] }, rest);
}

/** What paying needs of the roster. */
interface Payees {
  readonly entries: Entry[];
  deletedEntries(): Entry[];
  revise(ids: string[], change: (entry: Entry) => Partial<Entry>): void;
}

export class Earnings {
  private readonly ledger: Document<z.infer<typeof ledgerSchema>>;

  constructor(
    data: DataFolder,
    private readonly roster: Payees,
  ) {
    const empty = { awaited: [], payments: [] };
    this.ledger = new Document(data, { name: 'earnings', title: 'record of earnings', schema: ledgerSchema, empty });
  }

  get awaited(): string[] {
    return this.ledger.value.awaited;
  }

  has(source: string): boolean {
    return this.ledger.value.payments.some((payment) => payment.source === source);
  }

  setAwaited(source: string, isAwaited: boolean): void {
    if (this.awaited.includes(source) === isAwaited) return;
    const others = this.awaited.filter((other) => other !== source);
    this.ledger.write({ ...this.ledger.value, awaited: isAwaited ? [...others, source] : others });
  }

  /** A second payment from the same source is ignored. Whoever is in a battle or in Recently deleted is paid on coming back. */
  pay(source: string, gains: Record<string, Gain>): void {
    if (!this.has(source)) {
      const awaited = this.awaited.filter((other) => other !== source);
      this.ledger.write({ awaited, payments: [...this.stillNeeded(), { source, gains }] });
    }
    this.setAwaited(source, false);
    this.payOut();
  }

  /** Pays everyone who is owed something and is free to take it. */
  payOut(): void {
    const { payments } = this.ledger.value;
    const sources = new Set(payments.map(({ source }) => source));
    const isDue = (entry: Entry): boolean =>
      entry.battle ? sources.has(entry.battle) : payments.some((payment) => isOwed(entry, payment));
    const due = this.roster.entries.filter(isDue).map(({ id }) => id);
    this.roster.revise(due, (entry) => {
      const owed = payments.filter((payment) => isOwed(entry, payment));
      const { character, paid } = paidInFull(entry, owed);
      return { character, battle: null, paid: paid?.filter((source) => sources.has(source)) };
    });
  }

  private stillNeeded(): Payment[] {
    const { payments } = this.ledger.value;
    if (payments.length < KEPT) return payments;
    const everyone = [...this.roster.entries, ...this.roster.deletedEntries()];
    return payments.filter(
      (payment, index) => index > payments.length - KEPT || everyone.some((entry) => isOwed(entry, payment)),
    );
  }
}
