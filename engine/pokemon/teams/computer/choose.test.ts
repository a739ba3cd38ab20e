import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { ignoreProgress } from '../../../core/task.ts';
import { teams } from '../game.ts';
import { pack, unpack } from '../sim/pack.ts';
import { begin, evenGuess, logOf, move, play, playUntil, situated, switchTo, type TeamStep } from '../testing.ts';
import { trainersIn } from '../trainers.ts';
import { computerChoice } from './choose.ts';
import { HABIT, weighChoices } from './expert.ts';

const answer = ({ state }: TeamStep) => computerChoice(state, seededDice(3), ignoreProgress);
const OUTMATCHED = ['Jolteon, Thunderbolt; Pikachu, Thunderbolt', 'Gyarados, Surf; Rhydon, Earthquake'] as const;

describe('Easy', () => {
  it('makes every legal choice sooner or later', () => {
    const { state } = play(begin('Mew, Pound', 'Mew, Pound, Surf; Onix, Tackle', 'easy'), move());
    const dice = seededDice(1);
    const made = new Set(Array.from({ length: 40 }, () => teams.autoAction(state, dice)));
    expect(made).toEqual(new Set([move(0), move(1), switchTo(1)]));
  });
});

describe('Normal', () => {
  it('uses its hardest hit', () => {
    expect(
      answer(play(begin('Golem, Tackle', 'Starmie, Thunder, Recover, Bubble Beam, Swift', 'normal'), move())),
    ).toEqual(move(2));
  });

  it('stays in when outmatched, and then sends in its hardest hitter', () => {
    expect(answer(play(begin(...OUTMATCHED, 'normal'), move()))).toEqual(move());
    const start = begin('Jolteon, Thunderbolt', 'Magikarp, Splash; Onix, Tackle; Rhydon, Earthquake', 'normal');
    expect(answer(playUntil(start, (step) => logOf(step).includes('Magikarp faints.')))).toEqual(switchTo(2));
  });
});

describe.each(['hard', 'expert'])('%s', (level) => {
  it('switches to a Pokémon that the attack cannot hurt', () => {
    expect(answer(play(begin(...OUTMATCHED, level), move()))).toEqual(switchTo(1));
  });

  it('puts a dangerous foe to sleep', () => {
    expect(answer(play(begin('Snorlax, Body Slam', 'Parasect, Slash, Spore', level), move()))).toEqual(move(1));
  });

  it('does not run from an Explosion that a healthy foe has no reason to use', () => {
    const start = begin(
      'Exeggutor, Psychic, Explosion; Tauros, Body Slam',
      'Starmie, Blizzard; Gengar, Night Shade; Golem, Earthquake',
      level,
    );
    expect(answer(play(start, move()))).toEqual(move());
  });

  it('searches alike whatever the pending choice, and however long a sleep was rolled to last', () => {
    const trace = ({ state }: TeamStep) => {
      const shares: number[] = [];
      return [computerChoice(state, seededDice(3), (share) => shares.push(share)), shares];
    };
    const start = begin(
      'Snorlax, Amnesia, Body Slam; Gengar, Psychic',
      'Parasect, Spore, Slash; Tauros, Earthquake',
      level,
    );
    const asleep = playUntil(start, ({ state }) => trainersIn(state)[0].team[0].status === 'slp');
    const sleepingFor = (turns: number): TeamStep => {
      const snapshot = unpack(asleep.state.battle);
      Object.assign(snapshot.sides[0].pokemon[0].statusState, { time: turns, startTime: turns });
      return { ...asleep, state: { ...asleep.state, battle: pack(snapshot) } };
    };
    expect(trace(play(sleepingFor(1), move()))).toEqual(trace(play(sleepingFor(7), switchTo(1))));
  }, 60_000);
});

describe('Expert', () => {
  it('looks past the next turn, to raise its Special before it attacks', () => {
    expect(
      answer(play(begin('Chansey, Ice Beam, Soft-Boiled', 'Slowbro, Surf, Amnesia, Rest', 'expert'), move())),
    ).toEqual(move(1));
  });

  it.each([0, HABIT])('plays a best mix that is known, when it expects habit %d of the time', (habit) => {
    const { shares, chances } = weighChoices(evenGuess().state, 1, seededDice(1), ignoreProgress, {
      budget: 8000,
      habit,
    });
    expect(shares[0]).toBeCloseTo(0.5, 1);
    expect(chances[0]).toBeCloseTo(0.5, 1);
  });

  it.each([1, 2, 3])('uses no Thunder Wave on a frozen Pokémon where all choices win alike (seed %d)', (seed) => {
    const position = situated(
      'Exeggutor, Psychic',
      'Starmie, Thunder Wave, Surf',
      ({ team }) => (team[0].status = 'frz'),
    ).state;
    expect(weighChoices(position, 1, seededDice(seed), ignoreProgress, { budget: 4000, habit: HABIT }).shares).toEqual([
      0, 1,
    ]);
  });
});
