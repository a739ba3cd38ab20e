export { party as expedition } from '../game.ts';
