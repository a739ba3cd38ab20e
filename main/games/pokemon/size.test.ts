import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { pick, seededDice } from '../../../engine/core/dice.ts';
import type { TeamView } from '../../../engine/pokemon/teams/types.ts';
import { startTestApp } from '../../testing.ts';

it('stores a finished battle in under 2 kB a turn', async () => {
  const app = startTestApp();
  const dice = seededDice(1);
  const options = { sides: [{ team: 'ready-made' }, { player: 'normal', team: 'ready-made' }], hidden: true };
  const { id } = await app.call('match.start', { game: 'teams', options });
  let { position } = await app.call('match.open', { id });
  while (!position.outcome) {
    const at = { id, revision: position.revision };
    ({ position } = await (position.waitingFor === 'person'
      ? app.call('match.act', { ...at, action: pick(dice, (position.view as TeamView).trainers[0].choices) })
      : app.call('match.advance', { ...at, all: false })));
  }
  app.restart();
  const folder = path.join(app.root, 'saves', 'matches', 'finished');
  const [{ size }] = readdirSync(folder).map((file) => statSync(path.join(folder, file)));
  expect(size / (position.view as TeamView).turn).toBeLessThan(2000);
}, 120_000);
