import type { Side as SimSide } from '@pkmn/sim';
import { pick, type Dice } from '../../../core/dice.ts';
import { bestBy, mean } from '../../../core/numbers.ts';
import type { Side } from '../../../core/sides.ts';
import type { Progress } from '../../../core/task.ts';
import type { TeamAction } from '../model.ts';
import { drawSeed, placeOf, restore, type Snapshot } from '../sim/battle.ts';
import { choicesOf, resolve } from '../sim/choices.ts';
import { redrawSecrets } from '../sim/secrets.ts';
import { Appraiser, standing } from './appraiser.ts';
import { hardestHit } from './normal.ts';
import { edgeOver } from './race.ts';

/** The most positions that one decision may try. */
const BUDGET = 340;

/** What the other side is taken to do in each round of trials, over and over. */
const GUESSES = ['hit', 'hit', 'any', 'hit', 'hit', 'switch', 'hit', 'any', 'hit', 'hit'] as const;
/** It expects Explosion only of a Pokémon with this share of its health or less. */
const LOW_HEALTH = 1 / 3;
const FIRST_CUT = 5;
/** A choice is dropped once it trails the leader by this many standard errors. */
const CONFIDENCE = 2.2;
/** Added to the spread of the trials, so that a few that happen to agree do not settle a close call. */
const DOUBT = 0.12;

interface Candidate {
  action: TeamAction;
  scores: number[];
}

function trailsClearly({ scores }: Candidate, leader: Candidate): boolean {
  const gaps = scores.map((score, round) => leader.scores[round] - score);
  const gap = mean(gaps);
  const variance = mean(gaps.map((value) => (value - gap) ** 2)) + DOUBT ** 2 / gaps.length;
  return gap > CONFIDENCE * Math.sqrt(variance / (gaps.length - 1));
}

/** A switch to the reserve that best meets the Pokémon now out, if that is clearly better than staying in. */
function temptingSwitch(side: SimSide, appraiser: Appraiser): TeamAction | undefined {
  const [team, foes] = appraiser.runners(side);
  const foe = foes.find(({ isOut }) => isOut);
  if (!foe) return undefined;
  const best = bestBy(team, (runner) => edgeOver(runner, foe) + (runner.isOut ? 0.4 : 0));
  const place = placeOf(standing(side)[best.index]);
  return choicesOf(side).find((choice) => choice.type === 'switch' && choice.to === place);
}

function guesser(foe: SimSide, appraiser: Appraiser, dice: Dice): (round: number) => TeamAction | null {
  const choices = choicesOf(foe);
  if (choices.length === 0) return () => null;
  const moves = choices.filter(({ type }) => type === 'move');
  const [{ hp, maxhp }] = foe.active;
  const hit = hardestHit(foe, hp <= LOW_HEALTH * maxhp);
  const likely = { hit, switch: temptingSwitch(foe, appraiser) ?? hit };
  return (round) => {
    const guess = GUESSES[round % GUESSES.length];
    return guess === 'any' ? pick(dice, moves.length > 0 ? moves : choices) : likely[guess];
  };
}

/**
 * Tries each choice on copies of the battle, round after round, and drops those that fall behind.
 * Within a round every choice meets the same reply and the same dice, so that luck cancels out.
 */
export function searchChoice(snapshot: Snapshot, side: Side, dice: Dice, progress: Progress): TeamAction {
  const own = restore(snapshot).sides[side];
  const appraiser = new Appraiser();
  const guess = guesser(own.foe, appraiser, dice);
  let field: Candidate[] = choicesOf(own).map((action) => ({ action, scores: [] }));
  let [leader] = field;
  // Sending in a replacement unopposed involves no dice.
  const rounds = choicesOf(own.foe).length === 0 ? 1 : Infinity;
  for (let round = 0, tried = 0; round < rounds && field.length > 1 && tried + field.length <= BUDGET; round++) {
    const reply = guess(round);
    const seed = drawSeed(dice);
    for (const { action, scores } of field) {
      const copy = restore(snapshot, seed);
      redrawSecrets(copy);
      resolve(copy, side === 0 ? [action, reply] : [reply, action]);
      scores.push(appraiser.score(copy.sides[side]));
    }
    tried += field.length;
    progress(tried / BUDGET);
    leader = bestBy(field, ({ scores }) => mean(scores));
    if (round + 1 >= FIRST_CUT) field = field.filter((candidate) => !trailsClearly(candidate, leader));
  }
  return leader.action;
}
