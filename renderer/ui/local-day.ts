const DAY_MS = 86_400_000;

/** Days since 1970, by the player's own clock. */
export const localDay = (): number => Math.floor((Date.now() - 60_000 * new Date().getTimezoneOffset()) / DAY_MS);

/** The same day, as "2026-12-27". Home asks for it, and a locale's date format would load all its tables. */
export const localDate = (): string => new Date(localDay() * DAY_MS).toISOString().slice(0, 10);
