import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { begin } from '../testing.ts';
import { catalog } from './catalog.ts';
import { teamProblems } from './legality.ts';
import { randomTeam } from './sets.ts';
import { readTeam, writeTeam } from './showdown-text.ts';

describe('reading a team', () => {
  it("takes Showdown's export, and the ways that people retype it", () => {
    const text =
      '=== [gen1ou] Old guard ===\r\n\r\nBull (Tauros) (M)  \r\nAbility: No Ability  \r\n- Body Slam  \r\n-hyper beam\r\n' +
      'alakazam\nLevel: 50\nEVs: 252 HP / 252 Def / 252 SpA / 252 SpD / 252 Spe\nIVs: 2 Atk\n\n- Psychic\n\nNidoran♀\n• Tackle';
    expect(readTeam(text)).toMatchObject({
      name: 'Old guard',
      problems: [],
      members: [
        { species: 'Tauros', nickname: 'Bull', level: 100, moves: ['Body Slam', 'Hyper Beam'] },
        { species: 'Alakazam', level: 50, moves: ['Psychic'], evs: { atk: 0 }, ivs: { atk: 2, hp: 30 } },
        { species: 'Nidoran-F', moves: ['Tackle'] },
      ],
    });
  });

  it('allows all that the cartridges do', () => {
    expect(readTeam('Mew\n- Fissure\n- Double Team\n- Dig\n- Fly\n\nMew\n- Pound').problems).toEqual([]);
  });

  it.each([
    ['Tauros\n- Spore', 'Tauros cannot learn Spore'],
    ['Tauros\n- Bodi Slam', 'Tauros: “Bodi Slam” is not a generation 1 move. Did you mean Body Slam?'],
    ['Tauros\n- Crunch', 'Tauros: “Crunch” is not a generation 1 move'],
    ['Tauros', 'Tauros needs at least one move'],
    ['Tauros\n- Stomp\n- Stomp', 'Tauros has multiple copies of Stomp'],
    ['Tauros @ Leftovers\n- Stomp', 'Tauros holds “Leftovers”'],
    ['Chikorita\n- Tackle', '“Chikorita” is not one of the 151'],
    ['Raichu-Alola\n- Thunder', '“Raichu-Alola” is not one of the 151'],
    ['Dragonite\nLevel: 20\n- Wrap', 'Dragonite must be at least level 55'],
  ])('names the Pokémon and the cause in %j', (text, message) => {
    expect(readTeam(`Mew\n- Pound\n\n${text}`).problems).toEqual([
      { place: 1, message: expect.stringContaining(message) },
    ]);
  });

  it.each([
    [' \n', /no Pokémon/],
    ['- Surf', /“- Surf” comes before/],
    ['Mew\nLevel: lots\n- Pound', /Mew.*level must be/],
    ['Mew\nEVs: many\n- Pound', /Mew: the line “EVs: many”/],
    ['Mew\nIVs: 99 Atk\n- Pound', /Mew: IVs/],
    ['Mew\n- Pound\n- Surf\n- Fly\n- Dig\n- Cut', /Mew has 5 moves/],
    [`${'Mew\n- Pound\n'.repeat(6)}Onix\n- Tackle`, /Onix.*at most 6/],
    ['=== A ===\nMew\n- Pound\n=== B ===\nMew\n- Pound', /2 teams/],
  ])('refuses %j', (text, message) => {
    expect(() => readTeam(text)).toThrow(message);
  });

  it('reads back what it writes', () => {
    const dice = seededDice(1);
    for (let round = 0; round < 10; round++) {
      const team = randomTeam(dice);
      expect(readTeam(writeTeam(team)).members).toEqual(team);
    }
  });
});

it('refuses to start a battle with an illegal team', () => {
  expect(() => begin('Mew, Pound', 'Tauros, Spore')).toThrow(/Player 2.*Tauros cannot learn Spore/);
});

it('offers the builder 151 species, each legal with a move that it is offered', () => {
  const { species, moves } = catalog();
  expect([species.length, moves.length]).toEqual([151, 165]);
  const problems = species.flatMap(({ name, moves }) =>
    teamProblems([{ species: name, nickname: '', level: 100, moves: [moves[0]] }]),
  );
  expect(problems).toEqual([]);
}, 60_000);
