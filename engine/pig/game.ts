export { party as pig } from '../party/game.ts';
