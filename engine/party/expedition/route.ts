/**
 * The eight encounters. Each is the largest that the party, if rested and fighting automatically, is forecast to win
 * at least `win` of the time with `health` of its full health left. Tuned with `npm run expeditions`.
 */
export const ROUTE = [
  { place: 'The forest edge', win: 0.99, health: 0.8 },
  { place: 'The old ford', win: 0.99, health: 0.75 },
  { place: 'The barrows', win: 0.98, health: 0.7 },
  { place: 'The ruined watchtower', win: 0.97, health: 0.65 },
  { place: 'The high pass', win: 0.95, health: 0.6 },
  { place: 'The deserted mine', win: 0.92, health: 0.55 },
  { place: 'The hall of bones', win: 0.88, health: 0.5 },
  { place: 'The dragon’s lair', win: 0.65, health: 0.3 },
] as const;

export const LAST_STOP = ROUTE.length - 1;
