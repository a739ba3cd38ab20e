// Where the simulator's own account of a turn would puzzle a reader, this fills it in or shortens it.
import type { Side } from '../../../core/sides.ts';
import type { TeamEvent, TeamState } from '../model.ts';
import { trainersIn, type TRAINERS } from '../trainers.ts';
import { dex } from './battle.ts';

type Effect = Extract<TeamEvent, { type: 'effect' }>;

const RESIDUAL = ['brn', 'psn', 'tox', 'leechseed'];

const effectOn = (
  { side, place, name }: Pick<Effect, 'side' | 'place' | 'name'>,
  code: string,
  detail = '',
): Effect => ({
  type: 'effect',
  side,
  place,
  name,
  code,
  detail,
});

const isEffect = (event: TeamEvent | undefined, code: RegExp): boolean =>
  event?.type === 'effect' && code.test(event.code);

/** Whether `next` tells what came of the move before it, rather than starting something new. */
function isResult(next: TeamEvent | undefined): boolean {
  if (!next || next.type === 'turn' || isEffect(next, /^cant:|^(activate|end):(confusion|bide|disable)/)) return false;
  if (next.type === 'move') return next.from !== undefined && next.from !== next.move;
  return next.type !== 'health' || !RESIDUAL.includes(next.cause);
}

export function smoothed(events: TeamEvent[]): TeamEvent[] {
  const told: TeamEvent[] = [];
  events.forEach((event, index) => {
    const last = told.at(-1);
    if (isEffect(event, /^fail$/) && isEffect(last, /^(fail|limit:)/)) return;
    // At 999 a stat's stage goes up and at once down again, and the other way round at 1.
    if (event.type === 'stage' && last?.type === 'stage' && last.side === event.side && last.stat === event.stat) {
      if (last.change * event.change < 0) {
        told[told.length - 1] = effectOn(event, last.change > 0 ? 'limit:high' : 'limit:low', event.stat);
        return;
      }
    }
    told.push(event);
    if (event.type === 'move' && !isResult(events[index + 1])) told.push(effectOn(event, 'nothing'));
    const isFirstHit = last?.type === 'move' && last.from !== last.move && event.type === 'health' && event.hp > 0;
    if (
      isFirstHit &&
      event.side !== last.side &&
      dex.moves.get(last.move).self?.volatileStatus === 'partialtrappinglock'
    )
      told.push(effectOn(event, 'trapped', last.move));
  });
  return told;
}

/** After the first hit of Wrap, the simulator lets its victim's turn pass without a word. */
export function withHeldTurns(events: TeamEvent[], before: Pick<TeamState, typeof TRAINERS>): TeamEvent[] {
  const trainers = trainersIn(before);
  const held = trainers.findIndex(
    ({ effects, offers }) => offers.length > 0 && effects.some(({ id }) => id === 'trapped'),
  );
  const own = events.filter((event) => 'side' in event).filter(({ side }) => side === held);
  const hasActed = own.some((event) => event.type !== 'health' || event.cause === 'confusion');
  if (held < 0 || hasActed || events.at(-1)?.type !== 'turn') return events;
  const { active, team } = trainers[held];
  const victim = own.at(0) ?? { side: held as Side, place: active, name: team[active].name };
  return events.toSpliced(-1, 0, effectOn(victim, 'cant:partiallytrapped'));
}
