export { party as duel } from '../party/game.ts';
