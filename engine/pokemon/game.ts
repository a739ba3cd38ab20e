export { party as pokemon } from '../party/game.ts';
