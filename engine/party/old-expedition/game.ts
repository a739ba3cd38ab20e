import type { Game, LogLine, Summary } from '../../core/game.ts';
import type { Outcome } from '../../core/seats.ts';
import { wonBy } from '../../core/sides.ts';
import { describe as describeBattle } from '../battle/describe.ts';
import { endingOf } from '../battle/field.ts';
import { partyName } from '../battle/heroes.ts';
import { toOwnMonsters } from '../battle/migrations.ts';
import { potionActions } from '../battle/potions.ts';
import * as battleRules from '../battle/rules.ts';
import { actionSchema, eventSchema, optionsSchema, stateSchema } from './model.ts';
import type { ExpeditionAction, ExpeditionEvent, ExpeditionState } from './model.ts';
import { describeReward } from './rewards.ts';
import { ROUTE } from './route.ts';
import type { ExpeditionTypes } from './types.ts';
import { view } from './view.ts';

const nameStop = (stop: number): string => `encounter ${stop + 1} of ${ROUTE.length}`;

function legalActions({ battle, camp }: ExpeditionState): ExpeditionAction[] {
  if (!camp) return battleRules.legalActions(battle);
  return [
    ...camp.offers.map((_reward, offer): ExpeditionAction => ({ type: 'reward', offer })),
    ...battle.heroes.flatMap((_hero, user) => potionActions(battle.heroes, user)),
  ];
}

function outcome({ journal, battle, camp }: ExpeditionState): Outcome | null {
  const ending = camp ? null : endingOf(battle);
  if (ending === 'victory') return { placings: wonBy(0), text: 'The dragon is slain' };
  return (
    ending && {
      placings: wonBy(1),
      text: `${ending === 'flight' ? 'Fled from' : 'Fell at'} ${nameStop(journal.length)}`,
    }
  );
}

function summary({ journal, battle, camp }: ExpeditionState): Summary {
  return {
    seats: [
      { name: partyName(battle.heroes), player: 'person' },
      { name: 'the dragon’s road', player: 'dice' },
    ],
    status: `${camp ? 'Camped after' : 'At'} ${nameStop(journal.length)}`,
  };
}

function describe(event: ExpeditionEvent): LogLine[] {
  if (event.type === 'reward') return [{ text: describeReward(event.reward).text, tone: 'good' }];
  if (event.type !== 'encounter') return describeBattle(event);
  return [{ text: `${ROUTE[event.stop].place}, ${nameStop(event.stop)}: ${event.foes}.`, tone: 'big' }];
}

export const oldExpedition: Game<ExpeditionTypes> = {
  migrations: [
    {
      options: toOwnMonsters.options,
      state: (older: { battle: unknown }) => ({ ...older, battle: toOwnMonsters.state(older.battle) }),
    },
  ],
  schemas: { options: optionsSchema, state: stateSchema, action: actionSchema, event: eventSchema },
  // Sizing an encounter plays thousands of battles, which is work for a worker.
  rules: async () => (await import('./rules.ts')).rules,
  legalActions,
  waitingFor: ({ battle, camp }) => (camp ? 'person' : battleRules.waitingFor(battle)),
  autoAction: ({ battle, camp }) => (camp ? null : battleRules.autoAction(battle)),
  view,
  outcome,
  summary,
  describe,
  queries: {},
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
