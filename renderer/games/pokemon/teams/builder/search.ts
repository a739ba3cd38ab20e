const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace('♀', 'f')
    .replace('♂', 'm')
    .replace(/[^a-z0-9]/g, '');

/** The matches, best first: the whole name, its start, a part of it, and then a part of `more`. */
export function search<T extends { name: string }>(all: T[], typed: string, more: (item: T) => string[]): T[] {
  const wanted = plain(typed);
  const rank = (item: T): number => {
    const name = plain(item.name);
    const tests = [name === wanted, name.startsWith(wanted), name.includes(wanted)];
    return [...tests, ...more(item).map((text) => plain(text).includes(wanted))].indexOf(true);
  };
  return all.filter((item) => rank(item) >= 0).sort((a, b) => rank(a) - rank(b));
}
