import { describe, expect, it } from 'vitest';
import { conceal } from './conceal.ts';
import { teams } from './game.ts';
import type { Player } from './model.ts';
import { percentOf } from './percent.ts';
import { begin, move, play, playUntil, says, switchTo, team, type TeamStep } from './testing.ts';
import { trainersIn } from './trainers.ts';

const hidden = (own: string, foe: string, rival: Player = 'easy') => begin(own, foe, rival, 1, true);
const movesSeen = ({ state }: TeamStep) => state.seen?.map((side) => side.map(({ moves }) => moves));

/** All that main gives a screen of a step. */
function onScreen({ state, events }: TeamStep) {
  const summary = teams.summary(state);
  const shown = events.map((event) => conceal.event(event, state));
  return {
    summary,
    view: conceal.view(state),
    shown,
    log: shown.flatMap((event) => teams.describe(event, summary.seats)),
  };
}

describe('with hidden teams', () => {
  it('the screen is the same whatever has not been seen', () => {
    const own = 'Tauros, Body Slam, Tail Whip, Fissure; Starmie, Surf';
    const battle = (foe: string, snorlax: number) => {
      const steps = [hidden(own, foe)];
      for (const actions of [
        [move(1), move()],
        [move(1), switchTo(snorlax)],
        [switchTo(1), move()],
      ])
        steps.push(play(steps.at(-1)!, ...actions));
      return steps.map(onScreen);
    };
    expect(battle('Slowbro, Amnesia, Surf; Snorlax, Harden, Rest; Tauros, Stomp', 1)).toEqual(
      battle('Slowbro, EVs: 9 Def, Amnesia, Psychic, Rest; Spy (Mew), Pound; Snorlax, IVs: 2 Def / 2 Spe, Harden', 2),
    );
  });

  it("the other side's health is in percent, and one's own in HP", () => {
    const step = play(hidden('Chansey, Seismic Toss', 'Alakazam, Seismic Toss; Mew, Pound'), move(), move());
    const { view, log } = onScreen(step);
    expect(log.map(({ text }) => text)).toEqual([
      'Alakazam uses Seismic Toss.',
      'Chansey loses 100 HP (603/703).',
      'Chansey uses Seismic Toss.',
      'Alakazam loses 31% (69% left).',
      'Turn 2',
    ]);
    expect(view).toMatchObject({ unseen: [null, 1], own: null });
    expect(view.trainers[1].team).toMatchObject([{ hp: 69, maxHp: 100, moves: [{ name: 'Seismic Toss' }] }]);
  });

  it('previews are exact against the highest stats at full health', () => {
    const offers = (isHidden: boolean) =>
      trainersIn(begin('Tauros, Body Slam, Blizzard, Fissure', 'Rhydon, Stomp', 'easy', 1, isHidden).state)[0].offers;
    expect(offers(true)).toEqual(offers(false));
  });

  it('two people each get their own team only on their turn', () => {
    const start = hidden('Mew, Pound; Abra, Teleport', 'Onix, Tackle; Golem, Harden', 'person');
    const names = (step: TeamStep) =>
      JSON.stringify(onScreen(step))
        .match(/Abra|Golem/g)
        ?.join();
    expect([names(start), names(play(start, move()))]).toEqual(['Abra,Abra', 'Golem,Golem']);
    expect(onScreen(start).view.unseen).toEqual([1, 1]);
  });

  it("the options keep back the other side's team", () => {
    const sides = [{ team: team('Mew, Pound') }, { team: team('Onix, Tackle') }];
    const shown = (isHidden: boolean) =>
      conceal.options(teams.schemas.options.parse({ sides, hidden: isHidden })).sides.map(({ team }) => team !== null);
    expect([shown(true), shown(false)]).toEqual([
      [true, false],
      [true, true],
    ]);
  });
});

describe('the record of what was seen', () => {
  it('leaves out a move that Metronome called', () => {
    const start = hidden('Clefable, Metronome, Pound', 'Onix, Harden, Tackle');
    expect(movesSeen(play(start, move(), move()))).toEqual([[['Metronome']], [['Harden']]]);
  });

  it('has all that Transform copied, and none of it as the moves of the copy', () => {
    const copied = play(hidden('Mew, Transform, Rest', 'Onix, Rest, Tackle'), move(), move());
    expect(movesSeen(play(copied, move(), move()))).toEqual([[['Transform']], [['Rest', 'Tackle']]]);
  });

  it.each([
    ['Mimic', 'picks up'],
    ['Disable', 'can no longer use'],
  ])('has the move that %s showed', (name, words) => {
    const step = playUntil(hidden(`Alakazam, ${name}`, 'Onix, Harden, Tackle'), says(words));
    const { detail } = step.events.find((event) => event.type === 'effect' && event.code.startsWith('start:')) as {
      detail: string;
    };
    expect(movesSeen(step)?.[1][0]).toContain(detail);
  });

  it('is not kept with open teams', () => {
    const { state } = begin('Mew, Pound', 'Onix, Tackle; Mew, Pound', 'easy');
    expect([state.seen, conceal.view(state)]).toEqual([null, teams.view(state)]);
  });
});

it('never rounds health to none or to full', () => {
  expect([0, 1, 352, 702, 703].map((hp) => percentOf(hp, 703))).toEqual([0, 1, 51, 99, 100]);
});
