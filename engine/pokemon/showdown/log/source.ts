// Finds the log in each form that a replay is saved in. A page is only tokenised: nothing in it runs or is fetched.
import { Parser } from 'htmlparser2';
import { z } from 'zod';
import { checkReplaySize, isBareLink } from '../recognise.ts';
import { cutShort, noBattle, onlyALink } from './faults.ts';

export interface Source {
  log: string;
  /** The whole teams, as a server's log lists them. */
  sets?: [unknown, unknown];
}

const jsonSchema = z.object({
  log: z.union([z.string(), z.array(z.string())]),
  p1team: z.unknown().optional(),
  p2team: z.unknown().optional(),
});

/** The classes of the script that holds the log: in a downloaded replay, and in the replay site's own page. */
const LOG_CLASSES = ['battle-log-data', 'log'];

function fromJson(text: string): Source {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw cutShort('is cut short or damaged');
  }
  const { data } = jsonSchema.safeParse(parsed);
  if (!data) throw noBattle();
  return { log: typeof data.log === 'string' ? data.log : data.log.join('\n'), sets: [data.p1team, data.p2team] };
}

function fromPage(page: string): Source {
  let log: string | undefined;
  let isClosed = false;
  const parser = new Parser({
    onopentag(name, attributes) {
      const classes = attributes.class?.split(' ') ?? [];
      if (name === 'script' && classes.some((one) => LOG_CLASSES.includes(one))) log ??= '';
    },
    ontext(text) {
      if (log !== undefined && !isClosed) log += text;
    },
    onclosetag(name, isImplied) {
      if (name !== 'script' || log === undefined || isImplied) return;
      isClosed = true;
      parser.pause();
    },
  });
  parser.end(page);
  if (log === undefined) throw page.includes('replay-wrapper') ? cutShort() : noBattle();
  if (!isClosed) throw cutShort();
  return { log: log.replaceAll('\\/', '/') };
}

/** A chat or a forum puts a Markdown fence round what is pasted into it. */
const unfenced = (text: string): string =>
  text.startsWith('```') && text.endsWith('```') ? text.slice(text.indexOf('\n'), -3).trim() : text;

export function sourceOf(whole: string): Source {
  checkReplaySize(whole.length);
  const text = unfenced(whole.trim());
  const hasLog = /\|p[12][a|]/.test(text);
  if (isBareLink(text) || (!hasLog && /pokemonshowdown\.com\/\w+-\w/.test(text))) throw onlyALink();
  if (text.startsWith('{')) return fromJson(text);
  return text.startsWith('<') ? fromPage(text) : { log: whole };
}
