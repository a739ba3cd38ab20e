import { describe, expect, it } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { ignoreProgress } from '../../core/task.ts';
import { BUDGETS } from '../teams/review/judge.ts';
import { reviewPlayed } from '../teams/review/review.ts';
import { parseReplay, reviewReplay } from './api.ts';
import { showdown } from './game.ts';
import { readReplay, recordOf } from './open.ts';
import { looksLikeReplay } from './recognise.ts';
import { reviewableOf } from './review.ts';
import { asPage, SHORT_LOG } from './testing.ts';

Object.assign(BUDGETS, { first: 3000, second: 6000, hidden: 6000 });

const SLOW = 60_000;
const upTo = (text) => SHORT_LOG.slice(0, SHORT_LOG.indexOf(text));
const codeOf = async (text) => (await parseReplay(text)).error?.code;
const withKnown = (known, log = SHORT_LOG) => {
  const read = readReplay(log);
  return recordOf({ ...read, options: { ...read.options, known } });
};
const member = (species, ...moves) => ({ species, nickname: '', level: 100, moves });

describe('parseReplay', () => {
  it.each([
    ['a log', SHORT_LOG],
    ['a log from Notepad', `\ufeff${SHORT_LOG.replaceAll('\n', '\r\n')}`],
    ['an indented log with no last line end', SHORT_LOG.replaceAll('\n', ' \n  ').trimEnd()],
    ['a page', asPage(SHORT_LOG)],
    ["the site's JSON", JSON.stringify({ id: 'gen1ou-1', log: SHORT_LOG })],
    ['JSON in a Markdown fence', `\`\`\`json\n${JSON.stringify({ log: SHORT_LOG })}\n\`\`\`\n`],
    ['a page in a Markdown fence', `\`\`\`\r\n${asPage(SHORT_LOG)}\`\`\``],
    ["a server's JSON", JSON.stringify({ log: SHORT_LOG.split('\n') }, null, 1)],
    ['a stream that was joined twice', `>battle-gen1ou-1\n${upTo('|turn|3')}|init|battle\n${SHORT_LOG}`],
    ["a simulator's own log", SHORT_LOG.replace(/^(\|-damage\|p2a: Starmie\|).*/m, '|split|p2\n$&\n$189/100')],
  ])(
    'reads %s',
    async (_form, text) => {
      expect(looksLikeReplay(text)).toBe(true);
      expect(unwrap(await parseReplay(text))).toEqual({
        players: ['Alder', 'élan'],
        winner: 1,
        turns: 5,
        teams: [
          {
            name: 'Alder',
            members: [{ ...member('Chansey', 'Ice Beam', 'Thunderbolt'), nickname: 'Pebble' }, member('Jolteon')],
          },
          { name: 'élan', members: [member('Starmie', 'Thunder Wave'), member('Rhydon', 'Earthquake')] },
        ],
      });
    },
    SLOW,
  );

  it.each([
    ['other-generation', SHORT_LOG.replace('|gen|1', '|gen|9').replaceAll('Starmie', 'Gholdengo')],
    ['not-singles', SHORT_LOG.replace('singles', 'doubles')],
    ['only-a-link', 'https://replay.pokemonshowdown.com/gen1ou-123\n'],
    ['only-a-link', '[InternetShortcut]\nURL=https://replay.pokemonshowdown.com/gen1ou-123\n'],
    ['cut-short', asPage(SHORT_LOG).slice(0, 900)],
    ['cut-short', JSON.stringify({ log: SHORT_LOG }).slice(0, 600)],
    ['cut-short', upTo('03 par')],
    ['cut-short', upTo('quake')],
    ['cut-short', upTo('age|p2a: Starmie')],
    ['cut-short', SHORT_LOG.slice(SHORT_LOG.indexOf('|turn|2'))],
    ['damaged', SHORT_LOG.replace('|turn|3\n', '')],
    ['damaged', SHORT_LOG.replace('Ice Beam', 'Ice Spinner')],
    ['many-battles', SHORT_LOG + SHORT_LOG],
    ['not-a-replay', 'Name: Ada'],
    ['too-large', SHORT_LOG + ' '.repeat(8_000_000)],
    ['too-long', upTo('|turn|1') + Array.from({ length: 2001 }, (_, turn) => `|turn|${turn + 1}\n`).join('')],
  ])('refuses with %s (%#)', async (code, text) => {
    expect(await codeOf(text)).toBe(code);
  });

  it("takes a server's whole team, with numbers as text and no nickname", () => {
    const evs = { hp: '252', atk: '0', def: '252', spa: '252', spd: '252', spe: '252' };
    const p1team = [
      { name: null, species: 'Chansey', level: '100', evs, moves: ['icebeam', 'thunderbolt', 'sing'] },
      { species: 'Jolteon', moves: ['growl'] },
      { species: 'Lapras', moves: ['surf'] },
    ];
    const { known } = readReplay(JSON.stringify({ p1team, log: SHORT_LOG.split('\n') })).options;
    expect(known[0].members).toMatchObject([{ level: 100, evs: { atk: 0 } }, {}, member('Lapras', 'Surf')]);
  });

  it('gives no winner where the log stops, and follows a change of name', async () => {
    expect(unwrap(await parseReplay(upTo('|-message')))).toMatchObject({ winner: null, turns: 5 });
    const renamed = SHORT_LOG.replace('|win|élan', '|player|p2|Fern|1\n|win|Fern');
    expect(unwrap(await parseReplay(renamed))).toMatchObject({ players: ['Alder', 'élan'], winner: 1 });
  });
});

describe('a replay as a match', () => {
  it('is told in our words, with chat as text', () => {
    const { steps } = withKnown([null, null]);
    const { seats } = showdown.summary(steps[0].state);
    const log = steps.flatMap(({ events }) => events.flatMap((event) => showdown.describe(event, seats)));
    expect(log.map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        'Resisted. Starmie loses 38 HP (285/323).',
        'Onlooker says: <b>ouch</b> |win|nobody',
        'Alder gave up at turn 5.',
      ]),
    );
  });

  it('marks what is guessed, until it is corrected', () => {
    const guessesIn = (known) => withKnown([known, null]).steps[0].state.guesses[0];
    expect(guessesIn(null)).toMatchObject([
      { isGuess: false, moves: ['Soft-Boiled', 'Thunder Wave'] },
      { isGuess: false, moves: { length: 4 } },
      { isGuess: true },
    ]);
    const members = [member('Chansey', 'Sing'), member('Lapras')];
    expect(guessesIn({ source: 'typed', members })).toMatchObject([{ moves: ['Soft-Boiled'] }, {}, { isGuess: false }]);
  });

  it.each([
    ['Alder sent out Jolteon', [member('Chansey', 'Ice Beam', 'Thunderbolt')]],
    ['Chansey used Thunderbolt', [member('Chansey', 'Ice Beam'), member('Jolteon', 'Growl')]],
    ['had 3 Pokémon, not 2', [member('Chansey', 'Ice Beam', 'Thunderbolt'), member('Jolteon', 'Growl')]],
  ])('refuses a saved team when %s', (words, members) => {
    expect(() => withKnown([{ source: 'saved', members }, null])).toThrow(words);
  });
});

describe('the review of a replay', () => {
  it(
    'gives one chance before each turn',
    async () => {
      const { chances } = unwrap(await reviewReplay(SHORT_LOG, { quick: true }));
      expect(chances).toHaveLength(5);
      expect(chances[3]).toBeLessThan(chances[0]);
    },
    SLOW,
  );

  it(
    'weighs no choice that the log does not show, calls no guess better, and adds up',
    () => {
      const review = reviewPlayed(reviewableOf(withKnown([null, null]).steps), ignoreProgress);
      const { decisions, details, players, points } = review;
      expect(decisions.filter(({ side }) => side === 0).map(({ revision }) => revision)).toEqual([0, 1, 4]);
      expect(details.rounds[2].notes).toEqual([expect.stringContaining('which move Alder chose')]);
      expect(decisions.filter(({ best }) => best.label.includes('guess'))).toEqual([]);
      const [{ opening, luck, guesses, cost }, other] = players;
      expect(opening + luck + guesses - cost + other.cost).toBeCloseTo(points.at(-1).chance, 9);
    },
    SLOW,
  );

  it('grades an error by the cost that it shows, and names a cause for a little luck', () => {
    const log = `|player|p1|A\n|player|p2|B\n|teamsize|p1|1\n|teamsize|p2|1\n|start
    |switch|p1a: Starmie|Starmie|60/323\n|switch|p2a: Rhydon|Rhydon|100/413\n|turn|1
    |move|p1a: Starmie|Thunder Wave|p2a: Rhydon\n|-immune|p2a: Rhydon
    |move|p2a: Rhydon|Rock Slide|p1a: Starmie\n|-damage|p1a: Starmie|0 fnt\n|faint|p1a: Starmie\n|win|B\n`;
    const { steps } = withKnown([{ source: 'saved', members: [member('Starmie', 'Thunder Wave', 'Surf')] }, null], log);
    const { decisions, details } = reviewPlayed({ ...reviewableOf(steps), sharpness: 0.008 }, ignoreProgress);
    expect(decisions[0]).toMatchObject({ grade: 'mistake', cost: expect.closeTo(0.035, 1.5) });
    expect(details.rounds[0].surprises).toMatchObject([{ chance: expect.closeTo(0.9, 1), favours: 1 }]);
  });

  it(
    'grades a choice only once the move that beats it is no guess',
    () => {
      const log = `|player|p1|A\n|player|p2|B\n|teamsize|p1|1\n|teamsize|p2|1\n|start
      |switch|p1a: Starmie|Starmie|60/323\n|switch|p2a: Rhydon|Rhydon|100/413\n|turn|1
      |move|p1a: Starmie|Thunder Wave|p2a: Rhydon\n|-immune|p2a: Rhydon
      |move|p2a: Rhydon|Earthquake|p1a: Starmie\n|-damage|p1a: Starmie|0 fnt\n|faint|p1a: Starmie\n|win|B\n`;
      const gradeWith = (known) =>
        reviewPlayed(reviewableOf(withKnown([known, null], log).steps), ignoreProgress).decisions[0].grade;
      expect([null, { source: 'typed', members: [member('Starmie', 'Surf')] }].map(gradeWith)).toEqual([
        null,
        'blunder',
      ]);
    },
    SLOW,
  );
});
