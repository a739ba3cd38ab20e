/**
 * `value` with whatever it lacks filled in from `model`, or undefined if it is another kind of thing.
 * The items of a list must each be shaped like the model's, and a list of seats keeps two. Null in the model stands for anything.
 */
export function shapedLike(model: unknown, value: unknown): unknown {
  if (model === null || model === undefined) return value;
  if (typeof value !== typeof model || value === null || Array.isArray(value) !== Array.isArray(model))
    return undefined;
  if (typeof model !== 'object') return value;
  if (Array.isArray(model)) {
    const items = (value as unknown[]).map((item, index) => shapedLike(model[index] ?? model.at(-1), item));
    return items.includes(undefined) || items.length < Math.min(model.length, 2) ? undefined : items;
  }
  const given = value as Record<string, unknown>;
  const fields = Object.entries(model).map(([key, usual]) => [key, shapedLike(usual, given[key]) ?? usual]);
  return { ...given, ...Object.fromEntries(fields) };
}
