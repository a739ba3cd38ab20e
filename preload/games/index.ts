// The calls and notices of every game that keeps data of its own.
import type { PartyCalls } from './party.ts';
import type { PetCalls, PetNotices } from './pets.ts';
import type { PigCalls } from './pig.ts';
import type { TeamCalls } from './teams.ts';

export type GameCalls = PartyCalls & PetCalls & PigCalls & TeamCalls;
export type GameNotices = PetNotices;
