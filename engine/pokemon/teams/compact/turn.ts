// A choice is a number: a move's slot, or SWITCH plus a place. A side with no say in the matter chooses 0.
import { MAX_MOVES, MAX_TEAM_SIZE } from '../team.ts';
import { applyStatusPenalty, hurt, isFestering, LONGEST_SLEEP, setStatus, sixteenth } from './conditions.ts';
import * as at from './layout.ts';
import { CANNOT_MOVE, METRONOME, MOVES, STRUGGLE } from './moves.ts';
import type { Trainer, Position } from './position.ts';
import type { Rolls } from './rolls.ts';
import { isCommitted, isLocked, takeGo } from './use-move.ts';

export const SWITCH: number = MAX_MOVES;
export const CHOICES: number = MAX_MOVES + MAX_TEAM_SIZE;
const SWITCH_PRIORITY = 2;

function usableSlots({ state, ppRecord }: Trainer): number {
  let slots = 0;
  for (let slot = 0; slot < MAX_MOVES; slot++) if (ppRecord[at.PP + slot] > 0) slots |= 1 << slot;
  return state[at.DISABLE_LEFT] > 0 ? slots & ~(1 << state[at.DISABLED_SLOT]) : slots;
}

export function picksMove(trainer: Trainer): boolean {
  return trainer.active[at.STATUS] < at.FROZEN && !trainer.state[at.TRAPPED] && !isCommitted(trainer);
}

/** One bit for each choice that is open. */
export function openChoices(trainer: Trainer): number {
  const { team, state } = trainer;
  const hasFainted = trainer.active[at.HP] === 0;
  if (!hasFainted && (trainer.foe.active[at.HP] === 0 || isLocked(trainer))) return 1;
  let open = hasFainted ? 0 : (picksMove(trainer) && usableSlots(trainer)) || 1;
  for (let place = 0; place < MAX_TEAM_SIZE; place++) {
    if (team[place][at.HP] > 0 && place !== state[at.ACTIVE]) open |= 1 << (SWITCH + place);
  }
  return open;
}

export function listChoices(open: number): number[] {
  return Array.from({ length: CHOICES }, (_, choice) => choice).filter((choice) => open & (1 << choice));
}

/** Notes the choice, and gives a number that is higher for the side that goes first. */
function select(trainer: Trainer, choice: number): number {
  const { state } = trainer;
  if (choice >= SWITCH) return (SWITCH_PRIORITY << 16) + state[at.SPEED];
  if (picksMove(trainer)) {
    const struggles = usableSlots(trainer) === 0;
    state[at.SELECTED_MOVE] = struggles ? STRUGGLE : state[at.MOVES + choice];
    if (!struggles) state[at.SELECTED_SLOT] = choice;
  } else if (trainer.active[at.STATUS] < at.FROZEN && !isCommitted(trainer)) state[at.SELECTED_MOVE] = CANNOT_MOVE;
  return (MOVES[state[at.SELECTED_MOVE]].priority << 16) + state[at.SPEED];
}

export function sendIn(trainer: Trainer, place: number): void {
  const { state, foe } = trainer;
  const pokemon = trainer.team[place];
  for (let field = 0; field < at.PP; field++) state[field] = pokemon[field];
  for (let field = at.PP; field < at.ACTIVE; field++) state[field] = 0;
  state[at.ACTIVE] = place;
  state[at.FORM] = trainer.side * MAX_TEAM_SIZE + place;
  applyStatusPenalty(trainer);
  if (pokemon[at.STATUS] === at.BADLY_POISONED) pokemon[at.STATUS] = at.POISONED;
  foe.state[at.LAST_MOVE] = 0;
  if (foe.state[at.TRAP_LEFT] > 0 && foe.state[at.MOVES + foe.state[at.SELECTED_SLOT]] === METRONOME) {
    foe.state[at.SELECTED_MOVE] = METRONOME;
  }
}

function act(trainer: Trainer, choice: number, rolls: Rolls): void {
  if (choice < SWITCH) return takeGo(trainer, rolls);
  sendIn(trainer, choice - SWITCH);
  if (isFestering(trainer.active[at.STATUS])) hurt(trainer.active, sixteenth(trainer.active));
}

function countDown({ state }: Trainer): void {
  state[at.FLINCHED] = 0;
  if (state[at.TRAP_LEFT] > 0) state[at.TRAP_LEFT]--;
  state[at.TRAP_HELD] = state[at.TRAP_LEFT] > 0 ? state[at.TRAP_HELD] + 1 : 0;
}

/** A trap lasts only while both the one that holds and the one held are still in it. */
function releaseTrap({ state, foe }: Trainer): void {
  if (state[at.TRAP_LEFT] === 0 || !foe.state[at.TRAPPED]) {
    state[at.TRAP_LEFT] = state[at.TRAP_HELD] = foe.state[at.TRAPPED] = 0;
  }
}

function afterFaint({ state, active, foe }: Trainer): void {
  state[at.BIDE_DAMAGE] = 0;
  if (active[at.HP] > 0) return;
  setStatus(active, at.HEALTHY);
  state[at.TRAP_LEFT] = state[at.TRAPPED] = foe.state[at.TRAP_LEFT] = foe.state[at.TRAPPED] = 0;
}

/** Plays on to the next decision: a whole turn, or the sending in of replacements. A faint ends the turn. */
export function playTurn(position: Position, firstChoice: number, secondChoice: number, rolls: Rolls): void {
  const first = position.trainers[0];
  const second = position.trainers[1];
  if (position.hasFainted) {
    if (firstChoice >= SWITCH) sendIn(first, firstChoice - SWITCH);
    if (secondChoice >= SWITCH) sendIn(second, secondChoice - SWITCH);
  } else {
    const lead = select(first, firstChoice) - select(second, secondChoice);
    const firstLeads = lead > 0 || (lead === 0 && rolls.winsSpeedTie());
    act(firstLeads ? first : second, firstLeads ? firstChoice : secondChoice, rolls);
    if (!position.hasFainted) act(firstLeads ? second : first, firstLeads ? secondChoice : firstChoice, rolls);
    if (position.hasFainted) {
      afterFaint(first);
      afterFaint(second);
    } else {
      countDown(first);
      countDown(second);
    }
  }
  releaseTrap(first);
  releaseTrap(second);
}

/** Rolls again the counters that no player can see, as `redrawSecrets` does in the simulator. */
export function redrawCounters({ state, team }: Trainer, rolls: Rolls): void {
  for (let place = 0; place < MAX_TEAM_SIZE; place++) {
    const pokemon = team[place];
    if (pokemon[at.STATUS] === at.ASLEEP) pokemon[at.SLEEP_LEFT] = 1 + rolls.below(LONGEST_SLEEP - pokemon[at.SLEPT]);
  }
  if (state[at.CONFUSION_LEFT] > 0) state[at.CONFUSION_LEFT] = 1 + rolls.below(4);
  if (state[at.THRASH_MOVE] > 0) state[at.THRASH_LEFT] = 1 + rolls.below(2);
  if (state[at.DISABLE_LEFT] > 0) state[at.DISABLE_LEFT] = 1 + rolls.below(7);
  if (state[at.BIDE_LEFT] > 0) state[at.BIDE_LEFT] = 1 + rolls.below(2);
  if (state[at.TRAP_LEFT] > 0) state[at.TRAP_LEFT] = 1 + rolls.below(Math.min(3, 5 - state[at.TRAP_HELD]));
}
