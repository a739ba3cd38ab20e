export type PetCalls = Record<never, never>;
export type PetNotices = Record<never, never>;
