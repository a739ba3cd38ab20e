// A party's chance in the next battle, from quick battles, and the search for a good party.
import { bestBy, mean, sum, sumBy } from '../core/numbers.ts';
import { wilson } from '../core/wilson.ts';
import { Duels } from '../pokemon/teams/search/duels.ts';
import { MAX_TEAM_SIZE, type Member } from '../pokemon/teams/team.ts';
import { trialsOf } from '../pokemon/teams/trial/battle.ts';
import type { TrialBattle } from '../pokemon/teams/trial/model.ts';
import { openingOf } from '../pokemon/teams/trial/opening.ts';
import { boxOf, largestParty, opponentsOf, teamsOf } from './members.ts';
import type { Run } from './model.ts';
import { opponentLevel } from './progress.ts';
import type { Estimate, Threat } from './types.ts';

const SHOWN_BATTLES = 400;
/** The same for every party, so that two are compared on the same dice. */
const SEED = 1;
/** A party that wins every trial with this share of itself standing is not worth improving. */
const COMFORTABLE = 0.6;
/** How many from outside the first guess are tried in it. */
const RESERVES = 3;

/** The player goes by instinct, and so does any opponent above Normal. */
function trials(run: Run, party: number[], count: number): TrialBattle[] {
  const opponent = opponentLevel(run) === 'normal' ? 'hardest' : 'instinct';
  return Array.from({ length: count }, trialsOf({ teams: teamsOf(run, party), styles: ['instinct', opponent] }, SEED));
}

const commonest = <T>(items: T[]): T =>
  bestBy([...new Set(items)], (item) => items.filter((other) => other === item).length);

function threatIn(battles: TrialBattle[]): Threat | null {
  const losses = battles.flatMap(({ knockouts }) => knockouts).filter(({ side }) => side === 0);
  const culprits = losses.flatMap(({ by }) => by ?? []);
  if (culprits.length === 0) return null;
  const place = commonest(culprits);
  const its = losses.filter(({ by }) => by === place);
  return { place, move: commonest(its.map(({ move }) => move)), knockouts: its.length / battles.length };
}

export function estimate(run: Run, party: number[]): Estimate {
  const battles = trials(run, party, SHOWN_BATTLES);
  const wins = battles.filter(({ winner }) => winner === 0).length;
  const interval = wilson(wins, SHOWN_BATTLES);
  return { chance: wins / SHOWN_BATTLES, interval, battles: SHOWN_BATTLES, threat: threatIn(battles) };
}

/** The chance, plus how much more of the party than of the opponents is left, which tells apart two that always win. */
export function promiseOf(run: Run, party: number[], battles: number): number {
  const worthOf = ({ winner, knockouts, deeds }: TrialBattle): number =>
    Number(winner === 0) + sumBy(knockouts, ({ side }) => (side === 0 ? -1 : 1) / deeds[side].length);
  return mean(trials(run, party, battles).map(worthOf));
}

const duelsKnown = new WeakMap<Member, Map<string, number[]>>();

/** Its rough chance, one against one, with each of the opponents. */
export function duelsOf(member: Member, run: Run): number[] {
  const known = duelsKnown.get(member) ?? new Map<string, number[]>();
  duelsKnown.set(member, known);
  const key = `${run.starter} ${run.stop}`;
  const work = (): number[] => {
    const opponents = opponentsOf(run);
    const position = openingOf([[member], opponents]);
    const duels = new Duels(position);
    duels.update(position);
    return opponents.map((_, place) => duels.edge[MAX_TEAM_SIZE + place]);
  };
  const chances = known.get(key) ?? work();
  known.set(key, chances);
  return chances;
}

/** The whole box, those that win most duels first. */
export function ranked(run: Run): number[] {
  const scores = boxOf(run).map((member) => sum(duelsOf(member, run)));
  return [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
}

/** Starts from those that win most duels, and keeps each change of lead or member that the estimate likes. */
export function goodParty(run: Run, battles: number): number[] {
  const box = boxOf(run);
  const order = ranked(run);
  const size = largestParty(run);
  const ledBy = (lead: number, party: number[]): number[] => [lead, ...party.filter((place) => place !== lead)];
  const core = order.slice(0, size);
  let best = ledBy(
    bestBy(core, (place) => duelsOf(box[place], run)[0]),
    core,
  );
  let promise = promiseOf(run, best, battles);
  const consider = (party: number[]): void => {
    if (promise >= 1 + COMFORTABLE) return;
    const found = promiseOf(run, party, battles);
    if (found <= promise) return;
    best = party;
    promise = found;
  };
  for (const reserve of order.slice(size, size + RESERVES)) consider(best.with(-1, reserve));
  for (const lead of best.slice(1, 3)) consider(ledBy(lead, best));
  return best;
}
