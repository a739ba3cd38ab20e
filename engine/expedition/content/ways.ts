// Training: the two ways in which each ability can be improved. A hero takes one, once, and the ability takes its name.
import { HALF_PIPS, type AbilityId, type Use } from './abilities.ts';
import { effect, FACES, LOW, ODD, type Effect } from './effects.ts';

export type SkillId = AbilityId | 'strike';

/** Whatever it has of a `Use` replaces the ability's own. */
interface Way extends Partial<Use> {
  name: string;
  /** Changes the first effect, to whose amount `more` is added. */
  first?: Partial<Effect>;
  more?: number;
  adds?: Effect[];
}

const ON_KILL = { ifKills: true };

export const WAYS: Record<SkillId, [Way, Way]> = {
  strike: [
    { name: 'Thrust', faces: FACES, first: { pierces: true }, more: 2 },
    { name: 'Parry', adds: [effect('guard', 'self', 1, HALF_PIPS)] },
  ],

  shield: [
    { name: 'Bulwark', adds: [effect('guard', 'party', 1)] },
    { name: 'Spikes', adds: [effect('damage', 'weakestEnemy', 1, HALF_PIPS)] },
  ],
  challenge: [
    {
      name: 'Jeer',
      quick: true,
      effects: [effect('riposte', 'self', 0), effect('guard', 'self', 2), effect('taunt', 'target')],
    },
    { name: 'Duel', adds: [effect('dodge', 'self', 1)] },
  ],
  bash: [
    { name: 'Stagger', adds: [effect('frost', 'target', 4)] },
    { name: 'Quake', effects: [effect('guard', 'self', 2), effect('damage', 'enemies', 0, { plus: 'guard' })] },
  ],
  shieldWall: [
    { name: 'Tortoise', faces: [1, 2, 5, 6], more: 1 },
    { name: 'Pikes', adds: [effect('damage', 'enemies', 2)] },
  ],
  rally: [
    { name: 'War Cry', adds: [effect('might', 'party', 1)] },
    { name: 'Orders', faces: FACES, more: 2 },
  ],
  intercept: [
    { name: 'Vanguard', adds: [effect('taunt', 'target'), effect('dodge', 'self', 1)] },
    { name: 'Warden', adds: [effect('guard', 'party', 2)] },
  ],

  cleave: [
    { name: 'Reap', more: 1, adds: [effect('ready', 'self', 0, ON_KILL)] },
    { name: 'Sunder', first: { pierces: true }, adds: [effect('mark', 'target', 2)] },
  ],
  rage: [
    { name: 'Frenzy', first: { times: 2 }, more: -1 },
    { name: 'Grit', adds: [effect('guard', 'self', 5)] },
  ],
  bloodlust: [
    { name: 'Feast', more: 2, adds: [effect('heal', 'party', 2, ON_KILL)] },
    { name: 'Trophy', more: 3, adds: [effect('might', 'self', 3, ON_KILL)] },
  ],
  whirlwind: [
    { name: 'Cyclone', faces: [2, 3, 4, 5], more: 1 },
    { name: 'Gash', adds: [effect('poison', 'enemies', 2)] },
  ],
  rampage: [
    { name: 'Charge', faces: [3, 4, 5, 6], more: 2 },
    { name: 'Berserk', first: { plus: 'wounds' }, more: 3 },
  ],
  roar: [
    { name: 'Terror', faces: LOW, adds: [effect('mark', 'enemies', 2)] },
    { name: 'Warpath', adds: [effect('ready', 'self')] },
  ],

  expose: [
    { name: 'Feint', quick: true, faces: [1, 2], more: -2 },
    { name: 'Hamper', adds: [effect('frost', 'target', 3)] },
  ],
  venom: [
    { name: 'Miasma', first: { to: 'enemies', perPip: 0.15 }, more: -1 },
    { name: 'Numb', adds: [effect('frost', 'target', 2)] },
  ],
  dart: [
    { name: 'Fan', first: { to: 'enemies' }, more: -1 },
    { name: 'Needle', faces: LOW, adds: [effect('poison', 'target', 2)] },
  ],
  backstab: [
    { name: 'Vanish', more: 1, adds: [effect('dodge', 'self', 1)] },
    { name: 'Execute', more: 3, adds: [effect('ready', 'self', 0, ON_KILL)] },
  ],
  smoke: [
    { name: 'Puff', pair: false, faces: LOW },
    { name: 'Fumes', more: 1, adds: [effect('mark', 'enemies', 2)] },
  ],
  tumble: [
    { name: 'Decoy', more: 2, adds: [effect('taunt', 'target')] },
    { name: 'Flurry', first: { times: 2 } },
  ],

  mend: [
    { name: 'Renew', adds: [effect('guard', 'target', 3)] },
    { name: 'Circle', effects: [effect('heal', 'party', 1)] },
  ],
  bless: [
    { name: 'Grace', quick: true, faces: [1, 2] },
    { name: 'Zeal', more: 2, adds: [effect('might', 'target', 2)] },
  ],
  smite: [
    { name: 'Sunfire', more: 1, adds: [effect('burn', 'target', 3)] },
    { name: 'Verdict', faces: [3, 4, 5, 6], more: 3 },
  ],
  prayer: [
    { name: 'Whisper', pair: false, faces: [1, 2] },
    { name: 'Hymn', adds: [effect('might', 'party', 2)] },
  ],
  miracle: [
    { name: 'Rebirth', adds: [effect('ready', 'target')] },
    { name: 'Wonder', faces: FACES, more: 1 },
  ],
  ward: [
    { name: 'Haven', faces: FACES, more: 1 },
    { name: 'Rebuke', adds: [effect('riposte', 'target', 6)] },
  ],

  fireball: [
    { name: 'Cinders', adds: [effect('burn', 'enemies', 1)] },
    { name: 'Spark', pair: false, faces: [5, 6], more: -1 },
  ],
  frost: [
    { name: 'Sleet', first: { to: 'enemies' }, more: -1 },
    { name: 'Shatter', effects: [effect('frost', 'target', 2), effect('damage', 'target', 3, { plus: 'frost' })] },
  ],
  missiles: [
    { name: 'Barrage', first: { times: 3 } },
    { name: 'Seekers', faces: FACES, first: { pierces: true }, more: 1 },
  ],
  freeze: [
    { name: 'Glacier', faces: [1, 2] },
    { name: 'Brittle', more: 3, adds: [effect('mark', 'target', 3)] },
  ],
  blizzard: [
    { name: 'Drift', faces: [3, 4, 5, 6] },
    { name: 'Hail', first: { times: 2 }, more: -1 },
  ],
  barrier: [
    { name: 'Aegis', first: { to: 'party' }, more: -2 },
    { name: 'Recoil', more: 2, adds: [effect('riposte', 'target', 5)] },
  ],

  twist: [
    { name: 'Wrench', adds: [effect('damage', 'weakestEnemy', 3)] },
    { name: 'Knack', effects: [effect('guard', 'self', 1), effect('flip', 'self')] },
  ],
  bolt: [
    { name: 'Fork', more: -2, adds: [effect('damage', 'enemies', 2)] },
    { name: 'Crackle', faces: [5, 6], more: -2 },
  ],
  siphon: [
    { name: 'Share', adds: [effect('heal', 'weakestHero', 3)] },
    { name: 'Wither', adds: [effect('poison', 'target', 3)] },
  ],
  mirror: [
    { name: 'Prism', adds: [effect('ready', 'self')] },
    { name: 'Glimmer', effects: [effect('guard', 'weakestHero', 2), effect('copy', 'self')] },
  ],
  wildfire: [
    { name: 'Blaze', adds: [effect('burn', 'enemies', 2)] },
    { name: 'Flare', faces: ODD },
  ],
  ignite: [
    { name: 'Pyre', first: { to: 'enemies' }, more: -1 },
    { name: 'Stoke', effects: [effect('burn', 'target', 2), effect('damage', 'target', 5, { plus: 'burn' })] },
  ],
};

export function trained(use: Use, { first, more = 0, adds = [], ...replaced }: Way): Use {
  const [head, ...rest] = replaced.effects ?? use.effects;
  return { ...use, ...replaced, effects: [{ ...head, ...first, base: (head.base ?? 0) + more }, ...rest, ...adds] };
}
