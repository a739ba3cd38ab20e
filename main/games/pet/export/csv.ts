import { stringify } from 'csv-stringify/sync';
import type { Subject } from './subject.ts';

const COLUMNS = ['name', 'tick', 'state', 'action', 'nutrition', 'food', 'toy', 'fed_after'];

/** The byte order mark is what makes Excel read the names as UTF-8. */
export function traceCsv({ name, age, history }: Subject): string {
  const records = history.map(({ fedAfter, ...sample }, index) => ({
    ...sample,
    name,
    tick: age - history.length + 1 + index,
    fed_after: fedAfter,
  }));
  return stringify(records, {
    columns: COLUMNS,
    header: true,
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // A spreadsheet set to split on semicolons would otherwise find the start of a cell inside a name.
    quoted_match: /[;\r\n]/,
    cast: { boolean: (value) => (value ? 'yes' : 'no') },
  });
}
