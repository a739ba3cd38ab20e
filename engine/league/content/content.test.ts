import { describe, expect, it } from 'vitest';
import { dex } from '../../pokemon/teams/sim/battle.ts';
import { SPECIES, teamProblems } from '../../pokemon/teams/sim/legality.ts';
import { evolvedBy, formAt, itemsFor, lineOf, takesMachine } from '../growth.ts';
import { memberAt, opponentsOf } from '../members.ts';
import { MODES, STARTERS } from '../model.ts';
import { newRecruit } from '../rules.ts';
import { COUNTRY_AFTER } from './offers.ts';
import { RIVAL_PICKS, TEAMS } from './opponents.ts';
import { ROAD, ROADS } from './road.ts';

const withItems = (species) => [species, ...itemsFor(species).map((item) => evolvedBy(species, item))];

describe.each(MODES)("the League's data in %s", (mode) => {
  const levels = ROADS[mode].map(({ level }) => level);

  it('has twenty battles and eight badges, at levels that never fall', () => {
    expect(ROAD).toHaveLength(20);
    expect(ROAD.filter(({ badge }) => badge)).toHaveLength(8);
    expect(levels).toEqual(levels.toSorted((a, b) => a - b));
  });

  it.each(STARTERS)('gives legal teams to all who meet %s', (starter) => {
    expect(ROAD.flatMap((_, stop) => teamProblems(opponentsOf({ mode, starter, stop })))).toEqual([]);
    const entries = ROAD.flatMap(({ id }) => TEAMS[id](RIVAL_PICKS[starter]));
    for (const [species, , ...machines] of entries)
      expect(machines.filter((machine) => !takesMachine(dex.species.get(species), machine))).toEqual([]);
  });

  it('offers only first forms, which are legal from then on however they evolve', () => {
    const firstMet = new Map(STARTERS.map((starter) => [starter as string, 0]));
    ROAD.slice(0, -1).forEach(({ id }, stop) => {
      for (const species of COUNTRY_AFTER[id].wild) if (!firstMet.has(species)) firstMet.set(species, stop + 1);
    });
    for (const [name, stop] of firstMet) {
      expect(lineOf(dex.species.get(name)).map((form) => form.name)).toEqual([name]);
      for (const level of new Set(levels.slice(stop))) {
        const forms = level < levels[5] ? [formAt(name, level)] : withItems(formAt(name, level));
        const members = forms.map((form) => memberAt(newRecruit(form.name), level));
        expect(teamProblems(members), `${name} at level ${level}`).toEqual([]);
      }
    }
  }, 30_000);

  it('offers only machines that exist', () => {
    const machines = Object.values(COUNTRY_AFTER).flatMap((country) => country.machines);
    expect(machines.filter((machine) => !takesMachine(dex.species.get('Mew'), machine))).toEqual([]);
  });

  it('lets every one of the 151 be had', () => {
    const wild = Object.values(COUNTRY_AFTER).flatMap((country) => country.wild);
    const had = wild.flatMap((name) => withItems(formAt(name, levels[19]))).flatMap(lineOf);
    expect(SPECIES.filter((species) => !had.includes(species)).map(({ name }) => name)).toEqual([]);
  });
});
