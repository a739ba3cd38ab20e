import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { nextStep, openingStep } from '../../../core/match.ts';
import { ignoreProgress } from '../../../core/task.ts';
import { teams } from '../game.ts';
import { percentOf } from '../percent.ts';
import { hintFor } from '../review/hint.ts';
import { drawSeed, placeOf, restore } from '../sim/battle.ts';
import { choicesOf, resolve } from '../sim/choices.ts';
import { rules } from '../sim/rules.ts';
import { selfPlay } from '../self-play.ts';
import { move, switchTo } from '../testing.ts';
import { trainersIn } from '../trainers.ts';
import { computerChoice } from './choose.ts';
import { snapshotSeenBy } from './guess.ts';

const set = (species, moves, more = {}) => ({ species, moves: moves.split(', '), ...more });
const KNOWN = [
  set('Jolteon', 'Thunder Wave, Thunderbolt'),
  set('Golem', 'Earthquake, Explosion'),
  set('Lapras', 'Sing, Surf'),
];
const LOW_DVS = { ivs: { hp: 0, atk: 0, def: 0, spa: 0, spd: 0, spe: 0 } };

/** Two teams that show the same: Tauros leads, then Starmie comes in and uses Recover. All else differs. */
const UNSEEN = [
  {
    team: [set('Tauros', 'Body Slam'), set('Starmie', 'Recover, Surf, Thunderbolt'), set('Rhydon', 'Earthquake')],
    actions: [switchTo(1), move(0), move(0)],
  },
  {
    team: [set('Tauros', 'Blizzard, Stomp'), set('Zapdos', 'Drill Peck'), set('Starmie', 'Psychic, Recover', LOW_DVS)],
    actions: [switchTo(2), move(1), switchTo(1)],
  },
];

/** Starmie ends paralysed, and the third of `actions` waits unseen. */
function stateAfter({ team, actions }, player, hidden = true) {
  const options = teams.schemas.options.parse({ sides: [{ team }, { team: KNOWN, player }], hidden });
  const [leave, stay, pending] = actions;
  return [leave, move(0), stay, switchTo(1), pending].reduce(
    (step, action) => nextStep(rules, step, action),
    openingStep(rules, options, 1),
  ).state;
}

describe('with hidden teams', () => {
  it('the guessed battle does not change when only unseen things do', () => {
    const [first, second] = UNSEEN.map((secret) => stateAfter(secret, 'expert'));
    expect(first.seen[0].map(({ moves }) => moves)).toEqual([[], ['Recover']]);
    expect(trainersIn(first)[0].team[1].status).toBe('par');
    for (const seed of [1, 2, 3]) {
      expect(snapshotSeenBy(first, 1, seededDice(seed))).toEqual(snapshotSeenBy(second, 1, seededDice(seed)));
    }
  }, 60_000);

  it.each(['normal', 'hard', 'expert'])(
    'nor does the choice of %s, or how it is reached',
    (level) => {
      const [first, second] = UNSEEN.map((secret) => {
        const dice = seededDice(1);
        const shares = [];
        return [computerChoice(stateAfter(secret, level), dice, (share) => shares.push(share)), shares, dice.state()];
      });
      expect(first).toEqual(second);
    },
    120_000,
  );

  it('nor does a hint, though it does with open teams', () => {
    const hints = (hidden) =>
      UNSEEN.map((secret) => hintFor(stateAfter(secret, 'person', hidden), seededDice(1), ignoreProgress));
    const hidden = hints(true);
    const open = hints(false);
    expect(hidden[0]).toEqual(hidden[1]);
    expect(open[0]).not.toEqual(open[1]);
  }, 120_000);

  it("there is no hint on the computer's turn", () => {
    expect(() => hintFor(stateAfter(UNSEEN[0], 'hard'), seededDice(1), ignoreProgress)).toThrow("a person's turn");
  });

  it('a guess keeps all that was seen, and can be played on', () => {
    const dice = seededDice(1);
    const odd = [
      set('Mew', 'Transform, Mimic, Metronome, Substitute'),
      set('Ditto', 'Transform'),
      set('Arbok', 'Wrap, Bide, Rage, Dig'),
    ];
    const other = [
      set('Slowbro', 'Disable, Amnesia, Rest, Skull Bash'),
      set('Nidoking', 'Thrash, Toxic, Hyper Beam, Counter'),
    ];
    for (const [seed, given] of [[], [], [odd, other], [other, odd], [odd, odd]].entries()) {
      const members = given.map((team) => team.map((member) => ({ nickname: '', level: 100, ...member })));
      for (const { state } of selfPlay(['easy', 'easy'], seed, { teams: members, hidden: true })) {
        if (state.result || state.pending || state.turn > 60) continue;
        const battle = restore(snapshotSeenBy(state, 0, dice), drawSeed(dice));
        const team = battle.p2.pokemon.toSorted((a, b) => placeOf(a) - placeOf(b));
        expect(team).toHaveLength(trainersIn(state)[1].team.length);
        expect(choicesOf(battle.p1)).toEqual(trainersIn(state)[0].choices);
        state.seen[1].forEach(({ place, moves }, index) => {
          const real = trainersIn(state)[1].team[place];
          const guess = team[index];
          expect([guess.species.name, guess.level, guess.hp > 0]).toEqual([real.species, real.level, real.hp > 0]);
          expect(Math.abs(percentOf(guess.hp, guess.maxhp) - percentOf(real.hp, real.maxHp))).toBeLessThanOrEqual(1);
          expect(guess.set.moves).toEqual(expect.arrayContaining(moves));
        });
        resolve(
          battle,
          battle.sides.map((side) => choicesOf(side)[0] ?? null),
        );
      }
    }
  }, 120_000);
});
