import { seededDice } from '../../../engine/core/dice.ts';
import { PLAYERS } from '../../../engine/expedition/computer/players.ts';
import { EXPEDITION } from '../../../engine/expedition/id.ts';
import type { ExpeditionAction, Run } from '../../../engine/expedition/model.ts';
import { MatchFiles } from '../../storage/match-files.ts';
import type { TestApp } from '../../testing.ts';

export async function setOut(app: TestApp, options: object) {
  const all = { members: [], abilities: [], tier: 1, seed: 1, ...options };
  return (await app.call('match.start', { game: EXPEDITION, options: all })).id;
}

/** Makes the expert's moves as the player's own, until `isDone` or the end. */
export async function playOn(app: TestApp, id: string, isDone = (_run: Run) => false, handsOver = false) {
  const dice = seededDice(1);
  const planned: ExpeditionAction[] = [];
  for (;;) {
    const { state, revision } = new MatchFiles(app.services.data).readEnds(id).last;
    const run = state as Run;
    const at = { id, revision };
    if (run.scene.type === 'end' || isDone(run)) return at;
    if (run.scene.type === 'fight' && run.scene.delegated) await app.call('match.advance', { ...at, all: true });
    else {
      if (planned.length === 0)
        planned.push(
          ...(handsOver && run.scene.type === 'fight'
            ? [{ type: 'delegate' as const }]
            : PLAYERS[run.scene.type === 'fight' ? 'expert' : 'simple'](run, dice)),
        );
      await app.call('match.act', { ...at, action: planned.shift() });
    }
  }
}

export const travel = async (app: TestApp, options: object, isDone?: (run: Run) => boolean, handsOver?: boolean) =>
  playOn(app, await setOut(app, options), isDone, handsOver);
