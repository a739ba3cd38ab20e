import type { Migration } from '../core/game.ts';

// Stored parts are loose JSON until the schemas have seen them.
type Stored = Record<string, unknown>;
const mapAll = (items: unknown, change: (item: Stored) => Stored): Stored[] => (items as Stored[]).map(change);

/** Training added 1 to all that a hero did, which is now called mastery. */
function offer({ gains, ...rest }: Stored): Stored {
  return { ...rest, gains: mapAll(gains, (gain) => (gain.kind === 'train' ? { ...gain, kind: 'master' } : gain)) };
}

function unit(older: Stored): Stored {
  const intent = older.intent as Stored | null;
  return { ...older, own: 0, intent: intent?.effect === 'bind' ? { ...intent, effect: 'bound', amount: 1 } : intent };
}

function fight(older: unknown): Stored {
  const stored = older as Stored;
  return { ...stored, units: mapAll(stored.units, unit), owners: [], fled: false, hardest: 0 };
}

function scene(older: Stored): Stored {
  if (older.type === 'fight') return { ...older, fight: fight(older.fight), rolled: fight(older.rolled) };
  return older.type === 'choice' ? { ...older, offers: mapAll(older.offers, offer) } : older;
}

/** From version 1, which had no ways of training, dice of one's own, feats or daily road. */
export const toBuilds: Migration = {
  changesPlay: true,
  state(older) {
    const run = older as Stored;
    const party = run.party as Stored;
    const heroes = mapAll(party.heroes, ({ training, ...hero }) => ({
      ...hero,
      mastery: training,
      ways: {},
      ownDie: false,
    }));
    // What was not noted then must earn no feat now, and every fight is paid as it would have been.
    const unknown = { delegated: false, fled: true, hardest: 0, standing: 0 };
    return {
      ...run,
      party: { ...party, heroes },
      scene: scene(run.scene as Stored),
      fights: mapAll(run.fights, (record) => ({ ...record, ...unknown, before: (record.health as number) + 1 })),
      feats: [],
      daily: null,
    };
  },
  event(older) {
    const event = older as Stored;
    if (event.type === 'chosen') return { ...event, offer: offer(event.offer as Stored) };
    if (!event.changes) return event;
    return {
      ...event,
      changes: mapAll(event.changes, (change) => (change.kind === 'bind' ? { ...change, kind: 'bound' } : change)),
    };
  },
};
