// Plays the simulator and the model side by side. If the model asks for the same rolls, at the same odds, and reaches
// the same position, then the two agree in distribution.
import { PRNG, type Battle } from '@pkmn/sim';
import { pick, seededDice, type Dice } from '../../../core/dice.ts';
import { dex, drawSeed, startBattle } from '../sim/battle.ts';
import { choicesOf, resolve } from '../sim/choices.ts';
import { setOf } from '../sim/sets.ts';
import type { Member } from '../team.ts';
import * as at from './layout.ts';
import { MOVES, STRUGGLE } from './moves.ts';
import { Position } from './position.ts';
import { choiceOf, positionOf } from './read.ts';
import { Rolls } from './rolls.ts';
import { listChoices, openChoices, picksMove, playTurn, SWITCH } from './turn.ts';

interface Draw {
  asked: string;
  result: number;
}

class RecordedDice extends PRNG {
  draws: Draw[] = [];
  private readonly ties = new PRNG(this.startingSeed);

  override random(from = 0, to?: number): number {
    const [least, count] = to === undefined ? [0, from] : [from, to - from];
    // The simulator also breaks speed ties this way, when it puts an action back in its queue.
    if (new Error().stack?.includes('insertChoice')) return this.ties.random(from, to);
    const result = super.random(count);
    this.draws.push({ asked: `below ${count}`, result });
    return least + result;
  }

  override randomChance(numerator: number, denominator: number): boolean {
    const passed = super.random(denominator) < numerator;
    this.draws.push({ asked: `${numerator} in ${denominator}`, result: Number(passed) });
    return passed;
  }

  override shuffle<T>(items: T[], start?: number, end?: number): void {
    this.ties.shuffle(items, start, end);
  }
}

class ReplayedRolls extends Rolls {
  readonly faults: string[] = [];

  constructor(
    readonly left: Draw[],
    private readonly firstWinsTie: boolean,
  ) {
    super(seededDice(0));
  }

  private take(asked: string): number {
    const index = this.left.findIndex((draw) => draw.asked === asked);
    if (index >= 0) return this.left.splice(index, 1)[0].result;
    this.faults.push(`only the model rolled ${asked}`);
    return 0;
  }

  override below = (count: number) => this.take(`below ${count}`);
  override passes = (outOf256: number) => this.take(`${outOf256} in 256`) === 1;
  override winsSpeedTie = () => this.firstWinsTie;
}

/** Clears what no rule reads again. */
function tidy(position: Position): Position {
  for (const { state, active } of position.trainers) {
    if (!state[at.TRANSFORMED]) state.fill(0, at.PP, at.STAGES);
    if (!state[at.THRASH_MOVE]) state[at.THRASH_LEFT] = 0;
    if (!state[at.THRASH_MOVE] && !state[at.RAGING]) state[at.KEPT_ACCURACY] = 0;
    if (!state[at.BIDE_LEFT]) state[at.BIDE_DAMAGE] = 0;
    if (!state[at.DISABLE_LEFT]) state[at.DISABLED_SLOT] = state[at.DISABLED_MOVE] = 0;
    if (!state[at.TRAP_LEFT] || position.hasFainted) state.fill(0, at.TRAP_LEFT, at.TRAPPED);
    if (position.hasFainted) state[at.TRAPPED] = 0;
    if (active[at.HP] === 0) state.fill(0, 0, at.ACTIVE)[at.FORM] = 0;
  }
  return position;
}

function differences(model: Position, real: Position): string[] {
  const records = (position: Position) => [
    position.data.subarray(0, 1),
    ...position.trainers.map(({ state }) => state),
    ...position.pokemon,
  ];
  const expected = records(tidy(real));
  return records(tidy(model)).flatMap((record, index) =>
    [...record].flatMap((value, field) =>
      value === expected[index][field]
        ? []
        : `record ${index}, field ${field}: ${value}, not ${expected[index][field]}`,
    ),
  );
}

/** Where a trap may or may not go on, the simulator offers moves that it then ignores. */
function menuFaults(battle: Battle, position: Position): string[] {
  return position.trainers.flatMap((trainer) => {
    const offered = choicesOf(battle.sides[trainer.side]).map(choiceOf);
    const distinct = offered.map((choice) => (choice < SWITCH && !picksMove(trainer) ? 0 : choice));
    const expected = offered.length > 0 ? [...new Set(distinct)] : [0];
    return String(listChoices(openChoices(trainer))) === String(expected)
      ? []
      : `the choices of side ${trainer.side} differ`;
  });
}

export interface Comparison {
  positions: number;
  /** How often each move was used. */
  uses: Map<string, number>;
  faults: string[];
}

/** Plays each pair of teams at random, for up to 150 decisions. */
export function compareWithSimulator(matchups: Member[][][]): Comparison {
  const comparison: Comparison = { positions: 0, uses: new Map(), faults: [] };
  matchups.forEach((teams, seed) => {
    const dice = seededDice(seed);
    const sets = teams.map((team) => team.map(setOf));
    const battle = startBattle(sets, drawSeed(dice));
    const recorded = (battle.prng = new RecordedDice(drawSeed(dice)));
    for (let step = 0; step < 150 && !battle.ended; step++) {
      const before = positionOf(battle);
      const faults = menuFaults(battle, before);
      const actions = battle.sides.map(choicesOf).map((choices) => {
        const moves = choices.filter(({ type }) => type === 'move');
        return pick(dice, moves.length > 0 && dice.roll(4) > 1 ? moves : choices) ?? null;
      });
      const logged = (battle.sentLogPos = battle.log.length);
      recorded.draws = [];
      resolve(battle, actions);
      const [first, second] = actions.map((action) => (action ? choiceOf(action) : 0));
      const lines = battle.log.slice(logged);
      const tries = [true, false].map((firstWinsTie) => {
        const rolls = new ReplayedRolls([...recorded.draws], firstWinsTie);
        const after = new Position().copy(before);
        playTurn(after, first, second, rolls);
        // Rest rolls a length of sleep, and then ignores it.
        const unused = rolls.left.filter(({ asked }) => asked !== 'below 7' || !lines.join().includes('move: Rest'));
        const skipped = unused.map(({ asked }) => `only the simulator rolled ${asked}`);
        return [...rolls.faults, ...skipped, ...differences(after, positionOf(battle))];
      });
      if (tries.every((found) => found.length > 0)) faults.push(...tries[0]);
      if (faults.length > 0) comparison.faults.push(`Battle ${seed}: ${faults.join('; ')}\n${lines.join('\n')}`);
      comparison.positions++;
      for (const [, kind, , name] of lines.map((line) => line.split('|'))) {
        if (kind === 'move') comparison.uses.set(name, (comparison.uses.get(name) ?? 0) + 1);
      }
    }
  });
  return comparison;
}

const SPECIES = dex.species.all().filter(({ isNonstandard }) => !isNonstandard);

/** Teams that no rule would allow, which between them hold every move in turn. Some know one move, to run out of PP. */
export function anyMoveTeams(seed: number): Member[][] {
  const dice: Dice = seededDice(seed);
  const member = (place: number): Member => {
    const numbers = Array.from({ length: dice.roll(4) }, () => dice.roll(STRUGGLE - 1));
    numbers[0] = 1 + ((seed * 3 + place) % (STRUGGLE - 1));
    const moves = [...new Set(numbers)].map((number) => MOVES[number].id);
    return { species: pick(dice, SPECIES).name, nickname: '', level: 60 + dice.roll(40), moves };
  };
  return [0, 1].map(() => [0, 1, 2].map(member));
}
