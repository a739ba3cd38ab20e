import type { Summary } from '../../core/game.ts';
import type { Outcome } from '../../core/seats.ts';
import { wonBy } from '../../core/sides.ts';
import { plural } from '../../core/words.ts';
import { CONCESSIONS } from '../table/describe.ts';
import { endingOf, isOver } from './field.ts';
import { countFoes, describeFoes } from './foes.ts';
import { partyName } from './heroes.ts';
import type { BattleState } from './model.ts';

export function outcome(state: BattleState): Outcome | null {
  const ending = isOver(state) ? endingOf(state) : null;
  const concession = state.table?.concession;
  if (ending && concession) {
    return {
      placings: wonBy(ending === 'victory' ? 0 : 1),
      text: `${CONCESSIONS[concession]} in round ${state.round}`,
    };
  }
  if (ending === 'draw') return { placings: wonBy(null), text: `Drawn after ${plural(state.round, 'round')}` };
  if (ending === 'victory') return { placings: wonBy(0), text: `Victory in ${plural(state.round, 'round')}` };
  if (ending === 'flight') return { placings: wonBy(1), text: `The party fled in round ${state.round}` };
  return ending && { placings: wonBy(1), text: `Defeat in ${plural(state.round, 'round')}` };
}

const MODE_NAMES = { automatic: 'Automatic', command: 'Command', expedition: 'Command', table: 'At the table' };

export function summary(state: BattleState): Summary {
  const { mode, heroes, foes, monsters, round, byHand, player, title } = state;
  const standing = countFoes(foes.filter(({ hp }) => hp > 0));
  return {
    seats: [
      { name: state.partyName ?? partyName(heroes), player: mode === 'automatic' ? 'dice' : 'person', person: player },
      { name: title ?? describeFoes(foes, monsters), player: 'dice' },
    ],
    status: round === 0 ? 'About to begin' : `Round ${round}, ${standing} of ${countFoes(foes)} enemies standing`,
    settings: MODE_NAMES[mode],
    ...(byHand && { uncounted: 'Run by hand' }),
  };
}
