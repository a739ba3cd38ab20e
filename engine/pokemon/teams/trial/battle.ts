// Quick battles on the compact model, with a record of what each Pokémon did.
import { seededDice } from '../../../core/dice.ts';
import { bothSides, type Pair } from '../../../core/sides.ts';
import * as at from '../compact/layout.ts';
import { MOVES } from '../compact/moves.ts';
import { Position, type Trainer } from '../compact/position.ts';
import { Rolls } from '../compact/rolls.ts';
import { playTurn } from '../compact/turn.ts';
import { dex } from '../sim/battle.ts';
import { MAX_TEAM_SIZE, type Member } from '../team.ts';
import type { Deeds, Knockout, TrialBattle } from './model.ts';
import { openingOf } from './opening.ts';
import { Players, type Style } from './players.ts';

/** A battle that lasts longer is a draw. */
const MOST_TURNS = 300;

export interface Pairing {
  teams: Pair<Member[]>;
  styles: Pair<Style>;
  /** The places of the two that start; the first of each team unless given. */
  leads?: Pair<number>;
}

const hasExploded = ({ state }: Trainer): boolean => MOVES[state[at.LAST_MOVE]].explodes;

function knockoutOf(trainer: Trainer): Knockout {
  const { side, state, foe } = trainer;
  const isOwnDoing = hasExploded(trainer);
  const move = MOVES[(isOwnDoing ? state : foe.state)[at.LAST_MOVE]];
  return {
    side,
    place: state[at.ACTIVE],
    by: isOwnDoing ? null : foe.state[at.ACTIVE],
    move: move.isAttack ? dex.moves.get(move.id).name : null,
  };
}

/** Credits what befell this side's Pokémon in the last turn to the one that it faced. */
function noteTurn(trainer: Trainer, before: Position, { deeds, knockouts }: TrialBattle): void {
  const { side, state, active, foe } = trainer;
  const earlier = before.pokemon[side * MAX_TEAM_SIZE + state[at.ACTIVE]];
  const rival = deeds[foe.side][foe.state[at.ACTIVE]];
  rival.turns++;
  if (active[at.HP] === 0) knockouts.push(knockoutOf(trainer));
  if (hasExploded(trainer)) return;
  rival.damage += Math.max(0, earlier[at.HP] - active[at.HP]) / active[at.MAX_HP];
  if (active[at.HP] === 0) rival.knockouts++;
  const status = active[at.STATUS];
  if (earlier[at.STATUS] === at.HEALTHY && status !== at.HEALTHY && status !== at.RESTING) rival.statuses++;
}

/** Gives a function that plays the next battle. The dice of the nth depend on the seed alone, not on the teams. */
export function trialsOf({ teams, styles, leads = [0, 0] }: Pairing, seed: number): () => TrialBattle {
  const dice = seededDice(seed);
  const opening = openingOf(teams, leads);
  const players = new Players(opening, styles, seededDice(~seed));
  const position = new Position();
  const before = new Position();
  const noDeeds = (): Deeds => ({ turns: 0, damage: 0, knockouts: 0, statuses: 0 });
  return () => {
    const rolls = new Rolls(dice);
    const deeds = bothSides((side) => teams[side].map(noDeeds));
    const battle: TrialBattle = { winner: null, turns: 0, leads, knockouts: [], deeds };
    position.copy(opening);
    while (position.result < 0 && battle.turns < MOST_TURNS) {
      const isReplacing = position.hasFainted;
      const choices = players.choose(position);
      before.copy(position);
      playTurn(position, choices[0], choices[1], rolls);
      if (isReplacing) continue;
      battle.turns++;
      for (const trainer of position.trainers) noteTurn(trainer, before, battle);
    }
    if (position.result === 1) battle.winner = 0;
    if (position.result === 0) battle.winner = 1;
    return battle;
  };
}

export const playTrial = (pairing: Pairing, seed: number): TrialBattle => trialsOf(pairing, seed)();
