// How often the guess at a team names what it shows next, on games that the count left out.
import { seededDice } from '../../../engine/core/dice.ts';
import { openingStep } from '../../../engine/core/match.ts';
import { sumBy } from '../../../engine/core/numbers.ts';
import { bothSides } from '../../../engine/core/sides.ts';
import { byChance, completeTeam, likeliest } from '../../../engine/pokemon/teams/ladder/complete.ts';
import type { Entrant } from '../../../engine/pokemon/teams/model.ts';
import { dex, restore } from '../../../engine/pokemon/teams/sim/battle.ts';
import { rules } from '../../../engine/pokemon/teams/sim/rules.ts';
import { freshSquad } from '../../../engine/pokemon/teams/situation/model.ts';
import { MAX_MOVES, MAX_TEAM_SIZE, type Member } from '../../../engine/pokemon/teams/team.ts';
import type { Checkout } from '../checkout.ts';
import { meanOver, percent } from '../figures.ts';
import { countUsage } from './count.ts';
import { FOLDS, gamesIn, outside, teamsIn } from './games.ts';

/** Gives a whole team that begins with those shown, which are the first of the real team. */
type Guess = (shown: Member[]) => Pick<Member, 'species' | 'moves'>[];

/** For each move: whether it is in a guess made from those that its Pokémon had shown before it. */
function moveHits(team: Member[], guess: Guess): boolean[] {
  return Array.from({ length: MAX_MOVES }, (_, seen) => {
    const guessed = guess(team.map((member) => ({ ...member, moves: member.moves.slice(0, seen) })));
    return team.flatMap(({ moves }, place) => (seen < moves.length ? guessed[place].moves.includes(moves[seen]) : []));
  }).flat();
}

/** For each Pokémon after the lead: whether it is in a guess made from those before it. */
function speciesHits(team: Member[], guess: Guess): boolean[] {
  return team
    .slice(1)
    .map((next, index) => guess(team.slice(0, index + 1)).some(({ species }) => species === next.species));
}

/** Its guess is reached only through a battle, so each team is put into one. */
function guessOf({ snapshotSeenBy }: Checkout, team: Member[], seed: number): Guess {
  const dice = seededDice(seed);
  const whole = completeTeam(team, MAX_TEAM_SIZE, likeliest);
  const sides = bothSides((side): Entrant => ({ name: `Side ${side + 1}`, player: 'expert', team: null }));
  const from = { turn: 1, squads: bothSides(() => freshSquad(whole)) };
  const { state } = openingStep(rules, { sides, hidden: false, from }, seed);
  return (shown) => {
    const seen = bothSides(() => shown.map(({ moves }, place) => ({ place, moves })));
    return restore(snapshotSeenBy({ ...state, seen }, 0, dice)).p2.pokemon.map(({ species, moves }) => ({
      species: species.name,
      moves: moves.map((id) => dex.moves.get(id).name),
    }));
  };
}

export function measureGuesses(folder: string, checkout?: Checkout): void {
  const games = gamesIn(folder);
  const counted = Array.from({ length: FOLDS }, (_, fold) => countUsage(teamsIn(outside(games, fold))));
  const dice = seededDice(1);
  const guessers: Record<string, (team: Member[], fold: number) => Guess> = {
    'The likeliest guess': (_, fold) => (shown) => completeTeam(shown, MAX_TEAM_SIZE, likeliest, counted[fold]),
    'A drawn guess': (_, fold) => (shown) => completeTeam(shown, MAX_TEAM_SIZE, byChance(dice), counted[fold]),
    ...(checkout && { "The checkout's drawn guess": (team) => guessOf(checkout, team, dice.roll(2 ** 31)) }),
  };
  for (const [name, guessFor] of Object.entries(guessers)) {
    const [moves, species] = [moveHits, speciesHits].map((hitsOf) => {
      const hits = games.map((game) => teamsIn([game]).flatMap((team) => hitsOf(team, guessFor(team, game.fold))));
      const { mean, margin, count } = meanOver(hits.map((one) => ({ sum: sumBy(one, Number), count: one.length })));
      return `${percent(mean)} ± ${percent(margin)} of ${count}`;
    });
    console.log(`${name} holds the next new move in ${moves}, and the next new Pokémon in ${species}.`);
  }
}
