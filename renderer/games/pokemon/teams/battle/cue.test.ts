import { expect, it, vi } from 'vitest';
import { EFFECTS } from '../../../../../engine/pokemon/teams/describe.ts';
import type { TeamEvent } from '../../../../../engine/pokemon/teams/model.ts';
import { cue } from './cue.ts';

// The real one loads drawings, which need the app's build.
vi.mock('../../scene/effects.ts', () => ({ FLIGHT_MS: 300, strikeSound: () => 'splash' }));

const soundOf = (event: object) => cue(event as TeamEvent).sound;

it('gives each kind of event a sound of its own', () => {
  const kinds = [
    { type: 'switch' },
    { type: 'move', moveType: 'Normal' },
    { type: 'move', moveType: 'Water' },
    { type: 'health', change: -10 },
    { type: 'health', change: -10, critical: true },
    { type: 'health', change: 10 },
    ...['brn', 'frz', 'par', 'psn', 'slp', null].map((status) => ({ type: 'status', status })),
    { type: 'stage', change: 1 },
    { type: 'stage', change: -1 },
    { type: 'faint' },
    ...['miss', 'immune', 'fail', 'start:reflect', 'transform'].map((code) => ({ type: 'effect', code })),
  ];
  expect(new Set(kinds.map(soundOf).filter(Boolean)).size).toBe(kinds.length);
});

it('leaves no effect silent, but for the remarks on a blow that has been heard', () => {
  const silent = Object.keys(EFFECTS).filter((code) => !soundOf({ type: 'effect', code }));
  expect(silent).toEqual(['mustrecharge', 'hitcount']);
});
