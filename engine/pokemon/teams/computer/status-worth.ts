const STATUS_WORTH: Record<string, number> = { frz: 0.25, slp: 0.65, par: 0.8, brn: 0.8, tox: 0.85, psn: 0.88 };

/** The share of its worth that a Pokémon keeps under a status. A frozen one almost never thaws. */
export function statusWorth(status: string | null): number {
  return STATUS_WORTH[status ?? ''] ?? 1;
}
