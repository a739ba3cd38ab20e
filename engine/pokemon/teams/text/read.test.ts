import { readdirSync, readFileSync } from 'node:fs';
import { Teams } from '@pkmn/sets';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../core/result.ts';
import { tidy } from '../../../core/text.ts';
import { READY_MADE } from '../ready-made.ts';
import { MOVES, SPECIES } from '../sim/legality.ts';
import { even, type Team } from '../team.ts';
import { formatTeams, parseTeams } from './api.ts';
import { looksLikeTeams } from './lines.ts';
import { readTeams } from './read.ts';

const fixtures = new URL('fixtures/', import.meta.url);
const fixture = (name: string) => readFileSync(new URL(name, fixtures), 'utf8');
const member = (species: string, moves: string[], more = {}) => ({ species, nickname: '', level: 100, moves, ...more });
const membersIn = (text: string) => readTeams(text).teams[0].members;

describe('teams as players bring them', () => {
  it.each([
    ['packed', [member('Lapras', ['Surf', 'Sing']), member('Jolteon', ['Thunderbolt', 'Pin Missile'])]],
    ['broken-heading', [member('Lapras', ['Surf'])]],
    ['empty-item', [member('Lapras', ['Surf'], { nickname: 'Nessie' })]],
    ['nature-brackets', [member('Kingler', ['Crabhammer', 'Body Slam'])]],
    ['old-stat-names', [member('Lapras', ['Blizzard', 'Sing'], { evs: { ...even(252), atk: 0 } })]],
    ['zero-evs', [member('Slowbro', ['Surf'], { evs: even(0) })]],
  ])('%s gives one team and no warning', async (name, members) => {
    const value = [{ name: expect.any(String), members }];
    expect(await parseTeams(fixture(`${name}.txt`))).toEqual({ ok: true, value, warnings: [] });
  });

  it('takes the first of two moves, and says so', async () => {
    expect(await parseTeams(fixture('move-slash.txt'))).toMatchObject({
      value: [{ members: [{ moves: ['Drill Peck', 'Body Slam', 'Hyper Beam', 'Agility'] }] }],
      warnings: [{ code: 'move-options', line: 5 }],
    });
  });

  it("lists and skips a backup's other generations, and a team that cannot be read", () => {
    const others =
      '=== [gen9ou] Sand ===\n\nGarchomp @ Leftovers\nWhatever: 3\n- Earthquake\n\ngen2ou]Old|Snorlax|||-|rest|||||||\n';
    const { teams, skipped } = readTeams(`${others}${fixture('many-teams.txt')}=== [gen1ou] Odd ===\nMew\nLevel: 0`);
    expect(teams).toEqual([
      { name: 'Tide', members: [member('Lapras', ['Surf'])] },
      { name: 'Dust', format: 'gen1uu', members: [member('Dugtrio', ['Earthquake'])] },
    ]);
    expect(skipped.map(({ message }) => message)).toEqual([
      '“Sand” was skipped. It is for generation 9, not for generation 1.',
      '“Old” was skipped. It is for generation 2, not for generation 1.',
      '“Odd” was skipped. “Mew”: the level must be from 1 to 100.',
    ]);
  });

  it.each([
    'Bull (Tauros) (M)  \r\nAbility: No Ability  \r\nLevel: 90\r\n- Body Slam  \r\n-hyper beam\r\n',
    '```\n> Bull(tauros) (m) @ None\n> level : 90\n> • Body\u00a0Slam\n> – Hyperbeam\n```',
    'My team:\nFor Friday\n\nBull (Tauros)\n[No Ability]\n1. Body Slam\n# the finisher\n2. Hyper Beam\n- \nLevel: 90',
    '\ufeffBull (Tauros)\rLevel:\t90\rBody Slam\rHyper Beam',
    '=== [gen1ou] Packed ===\nBull|tauros|||bodyslam,hyperbeam||||||90|]',
  ])('reads %j as the clean text', (text) => {
    expect(membersIn(text)).toEqual([member('Tauros', ['Body Slam', 'Hyper Beam'], { nickname: 'Bull', level: 90 })]);
  });

  it.each([
    ['EVs: 8 SpD / 4 Spc', { spa: 4, spd: 4, spe: 0 }],
    ['EVs: 8 Spd', { spa: 0, spe: 8 }],
    ['evs: 4 spa/4 spd/8 spe', { spa: 4, spe: 8 }],
    ['EVS: 4 SATK, 4 SDEF, 8 SPD', { spa: 4, spe: 8 }],
  ])('tells the stats apart in %j', (line, evs) => {
    expect(membersIn(`Mew\n${line}\n- Pound`)[0].evs).toMatchObject(evs);
  });

  it('warns of an item and of what is illegal, and keeps the team', async () => {
    expect(await parseTeams('Tauros @ Leftovers\n- Spore')).toMatchObject({
      value: [{ members: [member('Tauros', ['Spore'])] }],
      warnings: [{ code: 'item' }, { code: 'illegal-team', message: expect.stringContaining('cannot learn Spore') }],
    });
  });

  it.each([
    [' \n', /no Pokémon/],
    ['Dear diary\nNothing happened', /no Pokémon/],
    ['Garchomp\n- Earthquake', /“Garchomp” is not one of the 151/],
    ['=== [gen9ou] Sand ===\nMew\n- Pound', /generation 9/],
    ['- Surf', /“- Surf” comes before/],
    ['Mew\nLevel: lots\n- Pound', /Mew.*level must be/],
    ['Mew\nEVs: many\n- Pound', /Mew: the line “EVs: many”/],
    ['Mew\nEVs: 8 SPD\n- Pound', /Spe for Speed/],
    ['Mew\nIVs: 99 Atk\n- Pound', /Mew: IVs/],
    ['Mew\n- Pound\n- Surf\n- Fly\n- Dig\n- Cut', /Mew has 5 moves/],
    [`${'Mew\n- Pound\n'.repeat(6)}Onix\n- Tackle`, /Onix.*at most 6/],
    ['Lapras|||noability|surf,si', /cut short/],
    ['Lapras|||-|surf||lots|||||', /damaged/],
    ['{\\rtf1 Mew\n- Pound}', /not plain text/],
  ])('refuses %j', async (text, message) => {
    expect(await parseTeams(text)).toMatchObject({ ok: false, error: { message: expect.stringMatching(message) } });
  });

  it('refuses more than its limits', () => {
    expect(() => readTeams('x'.repeat(2_000_001))).toThrow(/2 MB/);
    expect(() => readTeams('gen1ou]A|\n'.repeat(1001))).toThrow(/1,000 teams/);
  });

  it.each([
    ['broken packed teams', 'a|b\n', /No team in the text could be taken.*cut short/],
    ['headings over nothing', '=== a\nx\n', /no Pokémon/],
    ['headings over long lists', `=== a\n${'x\n'.repeat(500)}`, /no Pokémon/],
  ])('gives up on a long run of %s without reading to its end', (_what, nonsense, message) => {
    const text = nonsense.repeat(100_000 / nonsense.length);
    expect(() => readTeams(`${text}=== Last\nMew\n- Pound`)).toThrow(message);
  });

  it('finds a team behind thousands of other generations', () => {
    const later = `=== [gen9ou] Sand ===\n${'Garchomp\n- Earthquake\n'.repeat(6)}`.repeat(5000);
    expect(readTeams(`${later}=== Last\nMew\n- Pound`).teams).toMatchObject([{ name: 'Last' }]);
  });

  it('refuses endless lines of EVs within the time that a test has', () => {
    const endless = `=== a\nMew\nEVs: ${'1 spd/'.repeat(800)}\n`;
    expect(() => readTeams(endless.repeat(400))).toThrow(/Spe for Speed/);
  });

  it('gives a result for any jumble of its own lines', async () => {
    const pieces = fc.constantFrom(
      ...'Mew,(,),@, ,|,],[,===,gen1ou,\n,- ,/,:,EVs: ,4 Atk,Surf,Nature,constructor'.split(','),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(pieces, { maxLength: 30, size: 'max' }), async (parts) => {
        expect(await parseTeams(parts.join(''))).toHaveProperty('ok');
      }),
      { seed: 1, numRuns: 1500 },
    );
  });
});

describe('writing teams', () => {
  const name = fc
    .oneof(fc.string({ unit: 'grapheme', maxLength: 8 }), fc.string({ unit: fc.constantFrom(...'-~#@ ()[]:/=>M1.') }))
    .map(tidy)
    .filter((text) => !/\||^===|\p{Cc}/u.test(text));
  const spread = (value: fc.Arbitrary<number>) =>
    fc
      .tuple(value, value, value, value, value)
      .map(([hp, atk, def, spa, spe]) => ({ hp, atk, def, spa, spd: spa, spe }));
  const anyMember = fc.record(
    {
      species: fc.constantFrom(...SPECIES.map((species) => species.name)),
      nickname: name,
      level: fc.integer({ min: 1, max: 100 }),
      moves: fc.array(fc.constantFrom(...MOVES.map((move) => move.name)), { maxLength: 4 }),
      evs: fc.oneof(spread(fc.nat(255)), fc.constant(even(0))),
      ivs: spread(fc.nat(15).map((dv) => 2 * dv)),
    },
    { requiredKeys: ['species', 'nickname', 'level', 'moves'] },
  );
  const anyTeam = fc.record(
    { name: name.filter(Boolean), format: fc.constant('gen1uu'), members: fc.array(anyMember, { maxLength: 6 }) },
    { requiredKeys: ['name', 'members'] },
  );

  it.each(['text', 'packed'] as const)('any team survives the %s format', (layout) => {
    fc.assert(
      fc.property(fc.array(anyTeam, { minLength: 1, maxLength: 3 }), (teams) => {
        const text = formatTeams(teams, layout);
        expect(readTeams(text)).toEqual({ teams, skipped: [], warnings: [] });
        expect(looksLikeTeams(text)).toBe(true);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('writes a nickname with brackets so that the species stands in the only plain ones, and always the EVs', () => {
    const teams = [{ name: 'A', members: [member('Starmie', ['Surf'], { nickname: 'Bob (Jr)' })] }];
    const text = formatTeams(teams);
    expect(text).toMatch(/^[^(\n]+ \(Starmie\)\nEVs: 252 HP/m);
    expect(readTeams(text).teams).toEqual(teams);
  });

  it.each(['text', 'packed'] as const)("Showdown's own reader takes the %s format", (layout) => {
    const read = Teams.importTeams(formatTeams(READY_MADE, layout));
    expect(read.map(({ name, format, team }) => [name, format, team.length])).toEqual(
      READY_MADE.map(({ name }) => [name, 'gen1ou', 6]),
    );
  });

  it('keeps EVs of zero', async () => {
    const teams = unwrap(await parseTeams(fixture('zero-evs.txt')));
    expect(formatTeams(teams)).toContain(fixture('zero-evs.txt'));
  });

  it('names a bad argument', () => {
    expect(() => formatTeams([{ name: 'A', members: [member('Mew', [], { level: 0 })] }] as Team[])).toThrow(
      /teams.0.members.0.level/,
    );
  });
});

describe('telling teams from sheets', () => {
  it.each(readdirSync(fixtures))('%s is a team', (name) => {
    expect(looksLikeTeams(fixture(name))).toBe(true);
  });

  it.each([
    'Maren - Gnome wizard - level 2\n-----\nHealth: 9/14\nInventory:\n- torch',
    '=== Maren ===\nMaren - Gnome wizard - level 2\n- HP : 9/14\n- STR: 8',
    'Onix\nHP: 40\nAttack die: 8\nAbility: bites',
    '| a | b | c | d | e | f | g | h | i | j | k |',
    '{"game":"teams","name":"|||||||||||"}',
    '',
  ])('%j is not', (text) => {
    expect(looksLikeTeams(text)).toBe(false);
  });
});
