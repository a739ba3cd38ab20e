import { expect, it } from 'vitest';
import { begin, logOf, move, play, playUntil, says } from '../testing.ts';
import { trainersIn } from '../trainers.ts';

it("shows what the other side's known attacks would do to each of mine", () => {
  const start = (hidden) =>
    begin('Golem, Harden; Gyarados, Surf', 'Jolteon, Thunderbolt, Double Kick', 'easy', 1, hidden);
  const threatsIn = ({ state }) => trainersIn(state)[0].threats;
  expect(threatsIn(start(true))).toEqual([[], []]);
  const [golem, gyarados] = threatsIn(play(start(true), move(0), move(0)));
  expect(golem).toEqual([{ move: 'Thunderbolt', least: 0, most: 0, knockOut: 0 }]);
  expect(gyarados).toEqual([threatsIn(start(false))[1][0]]);
  expect(gyarados[0].most).toBe(1);
});

it('says that Sleep Powder works on a faster Pokémon that must wake, and tells Rest from other sleep', () => {
  const start = begin('Exeggutor, Sleep Powder, Psychic', 'Starmie, Rest');
  const resting = play(start, move(1), move(0), move(1), move(0));
  const seen = ({ state }) => [trainersIn(state)[1].team[0].restLeft, trainersIn(state)[0].offers[0].preview.futile];
  expect(seen(resting)).toEqual([2, 'now']);
  expect(seen(play(resting, move(0), move(0)))).toEqual([1, null]);
  const asleep = playUntil(begin('Exeggutor, Sleep Powder', 'Starmie, Harden'), says('falls asleep'));
  expect(seen(asleep)).toEqual([undefined, 'unless-woken']);
});

it('explains Wrap once', () => {
  const first = playUntil(begin('Arbok, Wrap', 'Slowbro, Amnesia'), says('is caught'));
  const second = playUntil(play(first, move(0)), says('is caught'));
  expect(logOf(first).join()).toContain('2 to 5 hits');
  expect(logOf(second)).toContain('Slowbro is caught.');
});
