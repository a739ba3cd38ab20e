/**
 * The eight encounters. Each is the largest that the party, if rested and fighting automatically, is forecast to win
 * at least `win` of the time with `health` of its full health left.
 */
export const ROUTE = [
  { place: 'The forest edge', win: 0.99, health: 0.75 },
  { place: 'The old ford', win: 0.98, health: 0.68 },
  { place: 'The barrows', win: 0.96, health: 0.62 },
  { place: 'The ruined watchtower', win: 0.93, health: 0.56 },
  { place: 'The high pass', win: 0.9, health: 0.5 },
  { place: 'The deserted mine', win: 0.85, health: 0.45 },
  { place: 'The hall of bones', win: 0.8, health: 0.4 },
  { place: 'The dragon’s lair', win: 0.25, health: 0.08 },
] as const;

export const LAST_STOP = ROUTE.length - 1;
