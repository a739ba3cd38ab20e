// The ways that a pair of choices can turn out, found by playing it many times in the simulator.
import { seededDice } from '../../../core/dice.ts';
import { sameAction } from '../../../core/match.ts';
import { sumBy } from '../../../core/numbers.ts';
import { Refusal } from '../../../core/result.ts';
import type { Pair } from '../../../core/sides.ts';
import { ignoreProgress, type Progress } from '../../../core/task.ts';
import { describe } from '../describe.ts';
import type { TeamAction, TeamEvent } from '../model.ts';
import { drawSeed, restore, snapshotOf } from '../sim/battle.ts';
import { trainersOf } from '../sim/board.ts';
import { resolve } from '../sim/choices.ts';
import { eventsOf } from '../sim/events.ts';
import { redrawSecrets } from '../sim/secrets.ts';
import { situationOf } from '../situation/describe.ts';
import type { Situation } from '../situation/model.ts';
import { TRAINERS, trainersIn } from '../trainers.ts';
import { identitiesIn, labBattle } from './board.ts';
import type { DiceOutcome } from './model.ts';

const TRIES = 200;

interface Try {
  events: TeamEvent[];
  situation: Situation;
}

/** Tries that differ only in how much damage was rolled are one outcome. */
const kindOf = ({ events, situation }: Try): string =>
  JSON.stringify([
    events.map((event) => (event.type === 'health' ? [event.side, event.cause, event.critical] : event)),
    situation.squads.map(({ passing }) => Boolean(passing.holding)),
  ]);

const healthIn = ({ situation }: Try): number =>
  sumBy(situation.squads, ({ team }) => sumBy(team, ({ health }) => health));

/** The likeliest first. Each is shown by its middle roll of damage. */
export function outcomesOf(
  situation: Situation,
  actions: Pair<TeamAction | null>,
  { tries = TRIES, progress = ignoreProgress }: { tries?: number; progress?: Progress } = {},
): DiceOutcome[] {
  const start = labBattle(situation);
  const identities = identitiesIn(situation);
  const picture = { [TRAINERS]: trainersOf(start, identities), seen: null, result: null };
  const isOpen = trainersIn(picture).every(({ choices }, side) =>
    choices.length === 0 ? actions[side] === null : choices.some((choice) => sameAction(choice, actions[side])),
  );
  if (start.ended || !isOpen) throw new Refusal('illegal', 'That cannot be done in this position.');
  const snapshot = snapshotOf(start);
  const names = identities.map(({ team }) => team.map(({ name }) => name));
  const dice = seededDice(situation.turn);
  const kinds = new Map<string, Try[]>();
  for (let count = 0; count < tries; count++) {
    progress(count / tries);
    const battle = restore(snapshot, drawSeed(dice));
    redrawSecrets(battle);
    resolve(battle, actions);
    const events = eventsOf(battle.log, picture, picture).filter(({ type }) => type !== 'turn');
    const tried = { events, situation: situationOf(battle, names) };
    kinds.set(kindOf(tried), [...(kinds.get(kindOf(tried)) ?? []), tried]);
  }
  return [...kinds.values()]
    .sort((a, b) => b.length - a.length)
    .map((alike) => {
      const middle = alike.sort((a, b) => healthIn(a) - healthIn(b))[alike.length >> 1];
      const lines = middle.events.flatMap((event) => describe(event, []));
      return { chance: alike.length / tries, lines, situation: middle.situation };
    });
}
