export type TeamCalls = Record<never, never>;
