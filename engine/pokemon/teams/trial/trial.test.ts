import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { choiceOf, positionOf } from '../compact/read.ts';
import { hardestHit } from '../computer/normal.ts';
import { READY_MADE } from '../ready-made.ts';
import { drawSeed, startBattle } from '../sim/battle.ts';
import { randomTeam, setOf } from '../sim/sets.ts';
import { team } from '../testing.ts';
import { testTeam } from './api.ts';
import { playTrial } from './battle.ts';
import { openingOf } from './opening.ts';
import { Players } from './players.ts';
import { testBattles } from './team-test.ts';

const dice = seededDice(4);
const openings = Array.from({ length: 60 }, () => {
  const teams = [randomTeam(dice), randomTeam(dice).slice(0, dice.roll(6))];
  const sets = teams.map((members) => members.map(setOf));
  return { opening: openingOf([teams[0], teams[1]]), battle: startBattle(sets, drawSeed(dice)) };
});

describe('a quick battle', () => {
  it("opens as the simulator's does", () => {
    for (const { opening, battle } of openings) expect(opening.data).toEqual(positionOf(battle).data);
  });

  it('has a player that hits as Normal does, but for near ties', () => {
    const agreed = openings.filter(({ opening, battle }) => {
      const [choice] = new Players(opening, ['hardest', 'hardest'], dice).choose(opening);
      return choice === choiceOf(hardestHit(battle.sides[0]));
    });
    expect(agreed.length).toBeGreaterThanOrEqual(57);
  });

  it('records who knocked out whom, and with what', () => {
    const ours = team('Magikarp, Splash; Mewtwo, Swift');
    const theirs = team('Rattata, Level: 5, Tackle; Pidgey, Level: 5, Gust');
    const battle = playTrial({ teams: [ours, theirs], styles: ['hardest', 'hardest'], leads: [1, 0] }, 1);
    expect(battle).toMatchObject({ winner: 0, turns: 2, leads: [1, 0] });
    expect(battle.knockouts).toEqual([0, 1].map((place) => ({ side: 1, place, by: 1, move: 'Swift' })));
    expect(battle.deeds[0]).toEqual([
      { turns: 0, damage: 0, knockouts: 0, statuses: 0 },
      { turns: 2, damage: 2, knockouts: 2, statuses: 0 },
    ]);
  });

  it('credits nobody with a Pokémon that blows itself up', () => {
    const battle = playTrial({ teams: [team('Electrode, Explosion'), team('Gengar, Mimic')], styles: [50, 50] }, 1);
    expect(battle.knockouts).toEqual([{ side: 0, place: 0, by: null, move: 'Explosion' }]);
    expect(battle.deeds[1][0]).toMatchObject({ damage: 0, knockouts: 0 });
  });

  it('is a draw when neither side can hurt the other', () => {
    const ghost = team('Gengar, Mimic');
    expect(playTrial({ teams: [ghost, ghost], styles: ['hardest', 'instinct'] }, 1).winner).toBeNull();
  });
});

describe('the team test', () => {
  const pair = (index: number) => ({ name: 'Pair', members: READY_MADE[index].members.slice(0, 2) });
  const weak = { name: 'Weak', members: team('Caterpie, Level: 5, Tackle') };

  it('gives each member the lead against each rival, and repeats', () => {
    const four = () => {
      const battles = testBattles({
        team: pair(0).members,
        rivals: [weak.members, team('Pidgey, Gust')],
        seed: 3,
        everyLead: true,
      });
      return Array.from({ length: 4 }, () => battles.next().value);
    };
    expect(new Set(four().map(({ rival, leads }) => `${rival} ${leads[0]}`)).size).toBe(4);
    expect(four()).toEqual(four());
  });

  it('shares the battles among the rivals', async () => {
    const strong = { name: 'Strong', members: team('Mewtwo, Psychic') };
    const middling = { name: 'Middling', members: team('Pidgeot, Level: 60, Swift') };
    expect(await testTeam({ team: middling, rivals: [weak, strong], battles: 6, seed: 1 })).toEqual({ winRate: 0.5 });
  });

  it('names what is wrong with its arguments', async () => {
    const options = { team: weak, rivals: [weak], battles: 1, seed: 1 };
    const illegal = { name: 'Illegal', members: [{ ...weak.members[0], moves: ['Surf'] }] };
    await expect(testTeam({ ...options, rivals: [] })).rejects.toThrow(/rivals/);
    await expect(testTeam({ ...options, battles: 0 })).rejects.toThrow(/battles/);
    await expect(testTeam({ ...options, rivals: [weak, illegal] })).rejects.toThrow(/rivals\[1\].*Surf/);
  });
});
