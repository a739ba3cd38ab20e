export { party as teams } from '../../party/game.ts';
