/** What the expedition's matches are stored as. The word `expedition` was already taken by the retired rules. */
export const EXPEDITION = 'journey' as const;
