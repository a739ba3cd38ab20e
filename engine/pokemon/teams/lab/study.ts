// Searches one position ever more deeply, and says what it finds.
import { seededDice, type Dice } from '../../../core/dice.ts';
import { solve } from '../../../core/mixes.ts';
import { bestBy } from '../../../core/numbers.ts';
import { Refusal } from '../../../core/result.ts';
import { bothSides, otherSide, type Pair } from '../../../core/sides.ts';
import type { Progress } from '../../../core/task.ts';
import { positionOf } from '../compact/read.ts';
import type { TeamAction } from '../model.ts';
import { actionsIn, explain, repliesIn, wordingOf } from '../review/explain.ts';
import { labelOf } from '../review/rounds.ts';
import { survey, type Survey } from '../search/survey.ts';
import { trainersOf } from '../sim/board.ts';
import type { Situation } from '../situation/model.ts';
import { identitiesIn, labBattle } from './board.ts';
import type { LabChoice, Study } from './model.ts';
import { outcomesOf } from './outcomes.ts';

const FIRST_BUDGET = 8000;
const GROWTH = 4;
/** A larger tree would take too much memory. From here on, searches of this size are averaged. */
const MOST_BUDGET = 1_000_000;
const LINE = { rounds: 4, budget: 8000, tries: 12 };

type Findings = Omit<Study, 'positions' | 'line'>;

/** A survey of the position, in words. */
export function findingsOf(situation: Situation, found: Survey): Findings {
  const trainers = trainersOf(labBattle(situation), identitiesIn(situation));
  const solution = solve(found.table);
  const actions = bothSides((side) => actionsIn(found, side, trainers[side]));
  const wordings = bothSides((side) => actions[side].map((action) => wordingOf(trainers[side], action)));
  const choices = bothSides((side) =>
    found.choices[side].map((_, index): LabChoice => {
      const action = actions[side].at(index) ?? null;
      const label = action ? labelOf(trainers[side], action) : 'Waits';
      return { action, label, chance: solution.chances[side][index], share: solution.mixes[side][index] };
    }),
  );
  const reasons = bothSides((side) => {
    const nouns = wordings[side].map(({ noun }) => noun);
    const verbs = wordings[otherSide(side)].map(({ verb }) => verb);
    return nouns.length < 2 ? '' : explain(nouns, solution.mixes[side], repliesIn(found, solution, side, verbs));
  });
  return { chance: solution.value, table: found.table, choices, reasons };
}

const usualPair = ({ choices }: Findings): Pair<TeamAction | null> =>
  bothSides((side) => bestBy(choices[side], ({ share }) => share).action);

/** Each side makes its most frequent choice, and the dice fall their likeliest way. */
function lineFrom(start: Situation, first: Pair<TeamAction | null>, dice: Dice, stillGoing: () => void): Study['line'] {
  const line: Study['line'] = [];
  let situation = start;
  let actions = first;
  for (;;) {
    const [likeliest] = outcomesOf(situation, actions, { tries: LINE.tries });
    line.push({ turn: situation.turn, text: likeliest.lines.map(({ text }) => text).join(' ') });
    situation = likeliest.situation;
    const battle = labBattle(situation);
    if (battle.ended || line.length === LINE.rounds) return line;
    actions = usualPair(findingsOf(situation, survey(positionOf(battle), LINE.budget, dice, stillGoing)));
  }
}

/** Yields after each search. It does not end. */
export function* deepening(situation: Situation, stillGoing: () => void): Generator<Study, never> {
  const battle = labBattle(situation);
  if (battle.ended) throw new Refusal('over', 'The battle is over.');
  const position = positionOf(battle);
  const dice = seededDice(1);
  let positions = 0;
  let largest = 0;
  let table: number[][] = [];
  let line = { from: '', turns: [] as Study['line'] };
  for (let budget = FIRST_BUDGET; ; budget = Math.min(MOST_BUDGET, GROWTH * budget)) {
    const found = survey(position, budget, dice, stillGoing);
    positions += budget;
    if (budget === MOST_BUDGET) largest++;
    const before = table;
    table = found.table.map((row, r) =>
      row.map((chance, c) => (largest < 2 ? chance : before[r][c] + (chance - before[r][c]) / largest)),
    );
    const findings = findingsOf(situation, { ...found, table });
    const pair = usualPair(findings);
    // The first findings are shown at once, without waiting for a line.
    if (budget > FIRST_BUDGET && line.from !== JSON.stringify(pair))
      line = { from: JSON.stringify(pair), turns: lineFrom(situation, pair, dice, stillGoing) };
    yield { ...findings, positions, line: line.turns };
  }
}

export function study(situation: Situation, progress: Progress<Study>): never {
  const studies = deepening(situation, () => progress(0));
  for (;;) progress(0, studies.next().value);
}
