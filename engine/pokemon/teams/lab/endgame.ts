// The daily endgame: a small position in which one choice is clearly best, and is not simply the hardest hit.
import { pick, seededDice, type Dice } from '../../../core/dice.ts';
import { solve } from '../../../core/mixes.ts';
import { bestBy } from '../../../core/numbers.ts';
import { bothSides } from '../../../core/sides.ts';
import type { Progress } from '../../../core/task.ts';
import { blowsBetween } from '../compact/blows.ts';
import type { Position } from '../compact/position.ts';
import { choiceOf, positionOf } from '../compact/read.ts';
import { hardestHit } from '../computer/normal.ts';
import { ladderTeam } from '../ladder/complete.ts';
import { survey, type Survey } from '../search/survey.ts';
import { stateOf } from '../sim/board.ts';
import { freshSquad, type Squad, type Situation } from '../situation/model.ts';
import { view } from '../view.ts';
import { identitiesIn, labBattle } from './board.ts';
import type { Endgame } from './model.ts';
import { findingsOf } from './study.ts';

/** In positions: a look that throws most candidates out, the search that sets the puzzle, and each that checks it. */
export const ENDGAME_BUDGETS = { look: 2500, search: 12_000, check: 120_000 };
/** The best choice leads every other by this share of a win. */
const CLEAR_LEAD = 0.08;
/** With it the position is neither lost nor beyond losing. */
const CHANCES = { least: 0.4, most: 0.97 };

function squadFor(dice: Dice): Squad {
  const team = ladderTeam(dice);
  const left = Array.from({ length: pick(dice, [2, 2, 3]) }, () => team.splice(dice.roll(team.length) - 1, 1)[0]);
  const squad = freshSquad(left);
  for (const standing of squad.team) {
    standing.health = Math.min(100, 15 + dice.roll(100)) / 100;
    if (dice.roll(4) === 1) standing.status = 'par';
  }
  return squad;
}

/** The index of the first side's clearly best choice, or -1. */
export function clearBest({ table }: Survey): number {
  const { value, chances, mixes } = solve(table);
  const best = mixes[0].findIndex((share) => share > 0.999);
  const isClear = chances[0].every((chance, index) => index === best || value - chance >= CLEAR_LEAD);
  return isClear && value >= CHANCES.least && value <= CHANCES.most ? best : -1;
}

/** The hardest hit as a player may reckon it: by its most damage, or on average with and without Explosion. */
function obviousChoices(situation: Situation, position: Position): number[] {
  const { p1 } = labBattle(situation);
  const blows = blowsBetween(position, 0, 0, 0);
  const most = blows.length > 0 ? bestBy(blows, ({ plain }) => plain[1]).move : '';
  const slot = situation.squads[0].team[0].member.moves.indexOf(most);
  return [slot, ...[true, false].map((mayExplode) => choiceOf(hardestHit(p1, mayExplode)))];
}

export function endgameOf(day: number, progress: Progress): Endgame {
  const dice = seededDice(day);
  for (let tried = 0; ; tried++) {
    const situation = { turn: 30, squads: bothSides(() => squadFor(dice)) };
    const position = positionOf(labBattle(situation));
    const search = (budget: number): Survey => survey(position, budget, dice, () => progress(tried / (tried + 20)));
    const look = search(ENDGAME_BUDGETS.look);
    const best = clearBest(look);
    if (best < 0 || obviousChoices(situation, position).includes(look.choices[0][best])) continue;
    if (clearBest(search(ENDGAME_BUDGETS.search)) !== best) continue;
    const check = search(ENDGAME_BUDGETS.check);
    // Among so many candidates, some pass one check by the luck of its dice.
    if (clearBest(check) !== best || clearBest(search(ENDGAME_BUDGETS.check)) !== best) continue;
    const { choices, reasons } = findingsOf(situation, check);
    return {
      situation,
      view: view(stateOf(labBattle(situation), identitiesIn(situation, 'person'), null)),
      choices: choices[0].map((choice, index) => ({ ...choice, isBest: index === best })),
      reason: reasons[0],
    };
  }
}
