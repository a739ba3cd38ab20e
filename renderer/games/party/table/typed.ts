// Numbers as a game master types them. Each reader gives null for what it cannot take.

/** A percentile die shows 100 as 00. */
export function readD100(typed: string): number | null {
  if (/^000?$/.test(typed.trim())) return 100;
  const face = readAmount(typed);
  return face !== null && face <= 100 ? face : null;
}

export function readAmount(typed: string): number | null {
  const digits = typed.trim().replace(/,(?=\d{3}\b)/g, '');
  return /^\d{1,15}$/.test(digits) && Number(digits) > 0 ? Number(digits) : null;
}

/** `-7` or `+5`. Without its sign it could be either. */
export function readChange(typed: string): number | null {
  const [, sign, digits = ''] = /^\s*([-−–+])(.*)$/.exec(typed) ?? [];
  const amount = readAmount(digits);
  return amount === null || sign === '+' ? amount : -amount;
}
