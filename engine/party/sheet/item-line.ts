const LEADING_COUNT = /^([-−+]?\d[\d,.]*)(?: ?[x×])? (.+)$/i;
const MEASURE = /^\d[\d,.]* (?:ft|feet|foot|m|lb|kg|oz)(?:[ .]|$)/i;
const TRAILING_COUNT = /^(.+) (?:[x×] ?(\d[\d,.]*)|\([x×]? ?(\d[\d,.]*) ?[x×]?\))$/i;

/** An inventory line, without its bullet, as a name and the count as typed. */
export function splitItemLine(text: string): { name: string; count: string | null; countLeads: boolean } {
  const leading = MEASURE.test(text) ? null : LEADING_COUNT.exec(text);
  if (leading) return { name: leading[2], count: leading[1], countLeads: true };
  const trailing = TRAILING_COUNT.exec(text);
  return { name: trailing?.[1] ?? text, count: trailing?.[2] ?? trailing?.[3] ?? null, countLeads: false };
}
