// The calls and notices of every game that keeps data of its own.
import type { LeagueCalls } from './league.ts';
import type { PartyCalls } from './party.ts';
import type { PetCalls, PetNotices } from './pets.ts';
import type { PigCalls } from './pig.ts';
import type { TeamCalls } from './teams.ts';

export type GameCalls = PartyCalls & PetCalls & PigCalls & TeamCalls & LeagueCalls;
export type GameNotices = PetNotices;
