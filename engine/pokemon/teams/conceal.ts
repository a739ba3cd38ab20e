// What reaches the screen while a battle with hidden teams goes on.
import type { Concealment } from '../../core/game.ts';
import { lonePerson } from '../../core/seats.ts';
import { bothSides, type Side } from '../../core/sides.ts';
import type { Fighter, Sighting, TeamEvent, TeamOptions, TeamState, Trainer } from './model.ts';
import { percentOf } from './percent.ts';
import { trainersIn } from './trainers.ts';
import type { TeamTypes, TeamView } from './types.ts';
import { view } from './view.ts';

const NO_STATS = { attack: 0, defense: 0, special: 0, speed: 0 };

/** What a side has shown, if the rest is kept from the screen. Two people share it, so it keeps both their teams. */
function shownBy(state: TeamState, side: Side): Sighting[] | null {
  return state.seen && lonePerson(trainersIn(state)) !== side ? state.seen[side] : null;
}

const orderOf = (seen: Sighting[], place: number): number => seen.findIndex((known) => known.place === place);

function glimpseOf(fighter: Fighter, shown: string[]): Fighter {
  const moves = shown.flatMap((name) => fighter.moves.find((move) => move.name === name) ?? []);
  return { ...fighter, hp: percentOf(fighter.hp, fighter.maxHp), maxHp: 100, stats: NO_STATS, moves };
}

function concealTrainer(trainer: Trainer, seen: Sighting[]): Trainer {
  const team = seen.map(({ place, moves }) => glimpseOf(trainer.team[place], moves));
  return { ...trainer, team, active: orderOf(seen, trainer.active), offers: [], threats: undefined, choices: [] };
}

function concealView(state: TeamState): TeamView {
  const whole = view(state);
  const { trainers, chooser } = whole;
  const shown = bothSides((side) => shownBy(state, side));
  const isTheirTurn = chooser !== null && shown[chooser] !== null && trainers[chooser].player === 'person';
  return {
    ...whole,
    trainers: bothSides((side) => (shown[side] ? concealTrainer(trainers[side], shown[side]) : trainers[side])),
    unseen: bothSides((side) => shown[side] && trainers[side].team.length - shown[side].length),
    own: isTheirTurn ? trainers[chooser] : null,
  };
}

function concealEvent(event: TeamEvent, state: TeamState): TeamEvent {
  if (event.type === 'unread') return { ...event, line: '' };
  if (!('side' in event)) return event;
  const seen = shownBy(state, event.side);
  if (!seen) return event;
  const place = orderOf(seen, event.place);
  if (event.type === 'switch') {
    const unhurt = {
      ...glimpseOf(trainersIn(state)[event.side].team[event.place], []),
      hp: 100,
      status: null,
      slept: 0,
      restLeft: undefined,
    };
    return { ...event, place, entrant: unhurt };
  }
  if (event.type !== 'health') return { ...event, place };
  const hp = percentOf(event.hp, event.maxHp);
  const change = hp - percentOf(event.hp - event.change, event.maxHp) || Math.sign(event.change);
  return { ...event, place, change, hp, maxHp: 100, inPercent: true };
}

function concealOptions(options: TeamOptions): TeamOptions {
  const { sides, hidden } = options;
  if (!hidden) return options;
  return {
    ...options,
    sides: bothSides((side) => (lonePerson(sides) === side ? sides[side] : { ...sides[side], team: null })),
  };
}

export const conceal: Concealment<TeamTypes> = { options: concealOptions, view: concealView, event: concealEvent };
