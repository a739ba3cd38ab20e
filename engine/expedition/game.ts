import type { Game, Summary } from '../core/game.ts';
import { defaultName, type Outcome } from '../core/seats.ts';
import { wonBy } from '../core/sides.ts';
import { capitalize, plural } from '../core/words.ts';
import { REGIONS } from './content/regions.ts';
import { describe } from './describe.ts';
import { toBuilds } from './migrations.ts';
import { actionSchema, eventSchema, optionsSchema, runSchema, type Run } from './model.ts';
import { queries } from './queries.ts';
import { act, legalActions, setup } from './rules.ts';
import type { ExpeditionTypes } from './types.ts';
import { foeOf } from './view/story.ts';
import { view } from './view/view.ts';

function outcome({ scene, fights }: Run): Outcome | null {
  const last = fights.at(-1);
  if (scene.type !== 'end' || !last) return null;
  const text = scene.won ? `${capitalize(foeOf(last))} is slain` : `Fell to ${foeOf(last)}`;
  return { placings: wonBy(scene.won ? 0 : 1), text };
}

function summary({ person, party, tier, region, fights, daily }: Run): Summary {
  return {
    seats: [
      { name: `${party.heroes[0].name}'s party`, player: 'person', person },
      { name: 'the dragon’s road', player: 'dice' },
    ],
    status: `${capitalize(REGIONS[region].name)}, after ${plural(fights.length, 'fight')}`,
    settings: daily ? 'Daily road' : `Tier ${tier}`,
  };
}

export const expedition: Game<ExpeditionTypes> = {
  migrations: [toBuilds],
  reviewVersion: 2,
  schemas: { options: optionsSchema, state: runSchema, action: actionSchema, event: eventSchema },

  rules: { setup, act },
  legalActions,
  waitingFor: ({ scene }) => (scene.type === 'fight' && scene.delegated ? 'computer' : 'person'),
  autoAction: () => null,
  renamed: (options, nameNow) => ({ ...options, person: nameNow(options.person ?? defaultName(0)) }),
  rematch: (options) => ({ ...options, seed: null }),
  view,
  conceal: { options: (options) => options, view: (run) => ({ ...view(run), seed: null }), event: (event) => event },
  outcome,
  summary,
  describe,
  queries,
  loadAnalysis: async () => (await import('./analysis.ts')).analysis,
};
