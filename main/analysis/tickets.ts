import { z } from 'zod';
import type { Desktop } from '../desktop.ts';
import type { Watch } from './worker-queue.ts';

export const ticketSchema = z.string().min(1).max(64);

/** Work that a screen is waiting for: it hears the progress, and can cancel by ticket. */
export class Tickets {
  private readonly open = new Map<string, AbortController>();

  constructor(private readonly desktop: Desktop) {}

  async watch<T>(ticket: string, work: (watch: Required<Watch>) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    this.open.set(ticket, controller);
    try {
      return await work({
        signal: controller.signal,
        progress: (share, partial) => this.desktop.tell('progress', { ticket, share, partial }),
      });
    } finally {
      this.open.delete(ticket);
    }
  }

  cancel(ticket: string): void {
    this.open.get(ticket)?.abort();
  }

  cancelAll(): void {
    for (const controller of this.open.values()) controller.abort();
  }
}
