import { expect, it } from 'vitest';
import { begin, team } from '../testing.ts';
import { trainersIn } from '../trainers.ts';
import { catalog } from './catalog.ts';
import { inspect, verdictOn } from './inspect.ts';
import { teamProblems } from './legality.ts';

it('allows all that the cartridges do', () => {
  expect(teamProblems(team('Mew, Fissure, Double Team, Dig, Fly; Mew, Pound'))).toEqual([]);
});

it.each([
  ['Tauros, Spore', 'Tauros cannot learn Spore'],
  ['Tauros, Bodi Slam', 'Tauros: “Bodi Slam” is not a generation 1 move. Did you mean Body Slam?'],
  ['Tauros, Crunch', 'Tauros: “Crunch” is not a generation 1 move'],
  ['Tauros', 'Tauros needs at least one move'],
  ['Tauros, Stomp, Stomp', 'Tauros has multiple copies of Stomp'],
  ['Chikorita, Tackle', '“Chikorita” is not one of the 151'],
  ['Raichu-Alola, Thunder', '“Raichu-Alola” is not one of the 151'],
  ['Dragonite, Level: 20, Wrap', 'Dragonite must be at least level 55'],
])('names the Pokémon and the cause in %j', (text, message) => {
  expect(teamProblems(team(`Mew, Pound; ${text}`))).toEqual([{ place: 1, message: expect.stringContaining(message) }]);
});

it('offers the mend for an HP DV that the other DVs rule out', () => {
  const [alakazam] = team('Alakazam, IVs: 0 Atk, Psychic');
  const [{ message, mend }] = teamProblems([alakazam]);
  expect(message).toBe("Alakazam's other DVs give it an HP DV of 7, not 15.");
  expect(teamProblems([{ ...alakazam, ...mend?.changes }])).toEqual([]);
});

it.each([
  ['Mewtwo, Psychic', /Mewtwo.*Uber/],
  ['Tauros, Stomp; Tauros, Body Slam', /Species Clause.*Tauros/],
  ['Bob (Tauros), Stomp; Bob (Starmie), Surf', /different nicknames/],
  ['Starmie (Tauros), Stomp', /must not be nicknamed a different Pokémon/],
  ['Abcdefghijklmnopqrs (Tauros), Stomp', /too long/],
  ['Tauros, Level: 50, Stomp', /level 50/],
  ['Tauros, EVs: 0 HP, Stomp', /0 EVs/],
  ['Dugtrio, Dig', /Dig.*banned/],
  ['Tauros, Double Team', /Double Team.*Evasion/],
  ['Tauros, Fissure', /Fissure.*OHKO/],
])('says why %j is not legal in OU', (text, reason) => {
  expect(verdictOn(team(text))).toEqual({ problems: [], notOu: [expect.stringMatching(reason)] });
});

it('gives the stats that a battle uses', () => {
  const text = 'Tauros, Stomp; Chansey, Level: 61, EVs: 100 HP / 40 Spc, IVs: 2 Def, Pound';
  const { stats, notOu } = inspect(team(text));
  expect(notOu).toEqual([]);
  expect(stats[0]).toEqual({ hp: 353, atk: 298, def: 288, spa: 238, spd: 238, spe: 318 });
  const { maxHp, stats: chansey } = trainersIn(begin(text, 'Mew, Pound').state)[0].team[1];
  expect(stats[1]).toMatchObject({ hp: maxHp, def: chansey.defense, spa: chansey.special, spe: chansey.speed });
});

it('refuses to start a battle with an illegal team', () => {
  expect(() => begin('Mew, Pound', 'Tauros, Spore')).toThrow(/Player 2.*Tauros cannot learn Spore/);
});

it('offers the builder 151 species, each with a legal set of moves', () => {
  const { species, moves } = catalog();
  expect([species.length, moves.length]).toEqual([151, 165]);
  for (const { name, moves, suggested } of species) {
    expect(teamProblems([{ species: name, nickname: '', level: 100, moves: suggested }])).toEqual([]);
    if (moves.length > 4) expect(suggested, name).toHaveLength(4);
  }
}, 60_000);
