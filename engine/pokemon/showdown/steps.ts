// Makes the steps of a match from a log: one for the leads, and one for each round.
import { seededDice } from '../../core/dice.ts';
import type { Played } from '../../core/game.ts';
import { bothSides, type Pair, type Side } from '../../core/sides.ts';
import type { Sighting, TeamEvent, Trainer } from '../teams/model.ts';
import { percentOf } from '../teams/percent.ts';
import { identityOf, trainersOf } from '../teams/sim/board.ts';
import { eventsOf } from '../teams/sim/events.ts';
import { seenAfter } from '../teams/sim/seen.ts';
import { explainedOnce } from '../teams/sim/trap-words.ts';
import { battleOf } from '../teams/situation/build.ts';
import { membersOf, type Situation } from '../teams/situation/model.ts';
import { TRAINERS } from '../teams/trainers.ts';
import { choiceIn, happeningsIn, settle } from './choices.ts';
import type { BattleLog } from './log/read.ts';
import type { ReplayEvent, ReplayState, ReplayTypes } from './model.ts';
import { isInPercent, type GuessedTeam } from './teams.ts';
import { Tracker } from './tracker.ts';

interface Frame {
  lines: string[];
  action: ReplayTypes['action'] | null;
  situation: Situation;
  seen: Pair<Sighting[]>;
}

/** A percentage is rounded up, so it stands for the half below it. */
function shareOf({ sides }: BattleLog, side: Side, place: number, hp: number): number {
  const { maxHp } = sides[side].shown[place];
  return (isInPercent(sides[side]) && hp > 0 && hp < maxHp ? hp - 0.5 : hp) / maxHp;
}

function framesOf(log: BattleLog, teams: Pair<GuessedTeam>): Frame[] {
  const members = bothSides((side) => teams[side].members);
  const tracker = new Tracker(members, (side, place, hp) => shareOf(log, side, place, hp));
  const { situation } = tracker;
  const frames: Frame[] = [];
  const previewed = (side: Side): Sighting[] =>
    log.sides[side].previewed.length > 0 ? members[side].map((_, place) => ({ place, moves: [] })) : [];
  const ownMoves = (side: Side): string[][] => {
    const { active, passing } = situation.squads[side];
    return members[side].map(({ moves }, place) => (place === active && passing.copyOf !== undefined ? [] : moves));
  };
  for (const lines of log.rounds) {
    const before = frames.at(-1);
    const happenings = happeningsIn(lines);
    const action = before ? bothSides((side) => choiceIn(happenings, situation, side)) : null;
    if (before && action) {
      settle(situation, action, happenings);
      before.situation = structuredClone(situation);
    }
    const told = lines.filter((line) => !isChat(line));
    const seen = seenAfter(before?.seen ?? bothSides(previewed), told, bothSides(ownMoves));
    happenings.forEach((happening) => tracker.follow(happening));
    if (lines.some((line) => line.startsWith('|turn|'))) situation.turn++;
    frames.push({ lines, action, situation: structuredClone(situation), seen });
  }
  return frames;
}

const isChat = (line: string): boolean => line.startsWith('|c|');

/** The simulator's picture, with health as the log gives it. */
function pictureOf(log: BattleLog, situation: Situation): Pair<Trainer> {
  const identities = bothSides((side) =>
    identityOf({ name: log.sides[side].name, player: 'person' }, membersOf(situation.squads[side])),
  );
  const trainers = trainersOf(battleOf(situation, seededDice(0)), identities);
  return bothSides((side) => {
    const inPercent = isInPercent(log.sides[side]);
    const team = trainers[side].team.map((fighter, place) => {
      const { health } = situation.squads[side].team[place];
      const maxHp = log.sides[side].shown.at(place)?.maxHp ?? (inPercent ? 100 : fighter.maxHp);
      return { ...fighter, hp: inPercent ? Math.ceil(health * maxHp) : Math.round(health * maxHp), maxHp };
    });
    return { ...trainers[side], team };
  });
}

function withPercent(event: TeamEvent, inPercent: Pair<boolean>): TeamEvent {
  if (event.type !== 'health' || !inPercent[event.side]) return event;
  const hp = percentOf(event.hp, event.maxHp);
  return { ...event, hp, change: hp - percentOf(event.hp - event.change, event.maxHp), maxHp: 100, inPercent: true };
}

function eventsIn(lines: string[], before: Pair<Trainer>, after: ReplayState): TeamEvent[] {
  const picture = { [TRAINERS]: before, seen: null, result: null };
  const told = lines.filter((line) => !isChat(line));
  return eventsOf(told, picture, { ...picture, [TRAINERS]: after.trainers })
    .filter(({ type }) => type !== 'unread')
    .map((event) => withPercent(event, after.inPercent));
}

function chatIn(lines: string[]): ReplayEvent[] {
  return lines.filter(isChat).map((line) => {
    const [name, ...said] = line.split('|').slice(2);
    return { type: 'chat', name, text: said.join('|') };
  });
}

export function stepsOf(log: BattleLog, teams: Pair<GuessedTeam>): Played<ReplayTypes>[] {
  const inPercent = bothSides((side) => isInPercent(log.sides[side]));
  const guesses = bothSides((side) => teams[side].guesses);
  const frames = framesOf(log, teams);
  let before: Pair<Trainer> | undefined;
  let hasCaught = false;
  return frames.map(({ lines, action, situation, seen }, index) => {
    const trainers = pictureOf(log, situation);
    const ending = index === frames.length - 1 ? log.ending : null;
    const state = { format: log.format, situation, trainers, inPercent, guesses, seen, ending };
    const told = explainedOnce(eventsIn(lines, before ?? trainers, state), hasCaught);
    // Chat is told after the rest of its round.
    const events = [...told.events, ...chatIn(lines)];
    hasCaught = told.hasCaught;
    before = trainers;
    if (ending) events.push({ type: 'ending', ending, turn: situation.turn });
    return {
      action,
      events,
      state: { ...state, trainers: bothSides((side) => shown(trainers[side], inPercent[side])) },
    };
  });
}

/** Nobody chooses on a replay's board, so its menus are not kept. */
function shown(trainer: Trainer, inPercent: boolean): Trainer {
  const team = trainer.team.map((fighter) =>
    inPercent ? { ...fighter, hp: percentOf(fighter.hp, fighter.maxHp), maxHp: 100 } : fighter,
  );
  return { ...trainer, team, offers: [], choices: [] };
}
