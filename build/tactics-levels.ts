// Prints the table of docs/figures/duel.md: each level of the computer in Tactics, against scripted players.
import { percent } from '../engine/core/words.ts';
import { atBest, atRandom, HABITS, scoreAgainst } from '../engine/duel/tactics/testing.ts';

const DUELS = 2000;
const EVENING = 10;

const scripts = { 'Picks at random': atRandom, 'Plays the best mix': atBest, ...HABITS };

console.log(`| Against a player who | Easy | Perfect | Reader | Reader, in their first ${EVENING} duels |`);
console.log('| --- | --- | --- | --- | --- |');
for (const [name, script] of Object.entries(scripts)) {
  const scores = [
    scoreAgainst(script, 'easy', DUELS),
    scoreAgainst(script, 'perfect', DUELS),
    scoreAgainst(script, 'reader', DUELS),
    scoreAgainst(script, 'reader', DUELS, EVENING),
  ];
  console.log(`| ${name} | ${scores.map((score) => percent(score)).join(' | ')} |`);
}
