import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import type { Game, Rules } from '../../core/game.ts';
import { nextStep, openingStep } from '../../core/match.ts';
import { oldExpedition } from '../old-expedition/game.ts';
import { party } from '../game.ts';
import { ORIGINAL_MONSTERS } from '../monsters/shipped.ts';

const saves = new URL('../../../main/storage/fixtures/version-1/', import.meta.url);
const files = readdirSync(saves, { recursive: true, encoding: 'utf8' }).filter((name) =>
  /-(party|expedition)-.*\.jsonl$/.test(name),
);
const goblin = { ...ORIGINAL_MONSTERS.goblin };
afterEach(() => void Object.assign(ORIGINAL_MONSTERS.goblin, goblin));

it.each(files)('plays the released %s out the same after the goblin has changed', async (file) => {
  Object.assign(ORIGINAL_MONSTERS.goblin, { hp: 77, die: 2, miss: 90, experience: 1 });
  const lines = readFileSync(new URL(file, saves), 'utf8').trim().split('\n');
  const [header, ...steps] = lines.map((line) => JSON.parse(line));
  const game = (header.game === 'party' ? party : oldExpedition) as Game;
  const rules: Rules = typeof game.rules === 'function' ? await game.rules() : game.rules;
  const migrate = (part: 'options' | 'state', older: unknown) =>
    game.migrations!.reduce((value, migration) => migration[part]?.(value) ?? value, older);
  let played = openingStep(rules, game.schemas.options.parse(migrate('options', header.options)), header.seed);
  for (const { action, state, events } of steps) {
    if (action) played = nextStep(rules, played, action);
    const migrated = game.schemas.state.parse(migrate('state', state));
    expect(migrated).toEqual(played.state);
    if (action) expect(played.events).toEqual(events);
    expect(JSON.stringify(game.view(migrated))).not.toContain('"hp":77,"die"');
  }
});
