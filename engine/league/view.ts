import type { Species } from '@pkmn/sim';
import { dex } from '../pokemon/teams/sim/battle.ts';
import { knownMove } from '../pokemon/teams/sim/catalog.ts';
import type { Member } from '../pokemon/teams/team.ts';
import { ROADS } from './content/road.ts';
import { duelsOf } from './estimate.ts';
import { gifted, isMachine } from './gifts.ts';
import { evolutionsOf, formAt } from './growth.ts';
import { knownMoves, largestParty, memberAt, opponentsOf } from './members.ts';
import type { Recruit, Run } from './model.ts';
import { defeatsOf, isChampion, opponentLevel, stopOf } from './progress.ts';
import { countryOf, newRecruit, wildLevel } from './rules.ts';
import type { BoxCard, Gift, Growth, KnownMove, Look, OwnCard, PokemonCard, RunView } from './types.ts';

export const lookOf = ({ num, name, types }: Species): Look => ({ number: num, name, types: [...types] });

const moveOf = (name: string): KnownMove => knownMove(dex.moves.get(name));

function pokemonCard({ species, level, moves }: Member): PokemonCard {
  return { ...lookOf(dex.species.get(species)), level, moves: moves.map(moveOf) };
}

function ownCard(recruit: Recruit, run: Run, level = stopOf(run).level): OwnCard {
  const member = memberAt(recruit, level);
  const evolutions = evolutionsOf(dex.species.get(member.species));
  return { ...pokemonCard(member), duels: isChampion(run) ? [] : duelsOf(member, run), evolutions };
}

function boxCard(recruit: Recruit, run: Run, level: number): BoxCard {
  const known = knownMoves(formAt(recruit.species, level), level, recruit.taught).map(moveOf);
  return { ...ownCard(recruit, run, level), known, hasChosenMoves: recruit.moves !== null };
}

const lastLevel = ({ mode, stop }: Run): number => ROADS[mode][stop - 1].level;

const victorsOf = (run: Run): Look[] =>
  run.party.map((place) => lookOf(formAt(run.box[place].species, lastLevel(run))));

function growthOf(run: Run): Growth[] {
  return run.box.flatMap((recruit) => {
    const before = memberAt(recruit, lastLevel(run));
    const after = memberAt(recruit, stopOf(run).level);
    const knownBy = ({ species, level }: Member): string[] =>
      knownMoves(dex.species.get(species), level, recruit.taught);
    // Of moves that are chosen for the player, only those that it will use are news.
    const learned = (recruit.moves ? knownBy(after) : after.moves).filter((move) => !knownBy(before).includes(move));
    if (before.species === after.species && learned.length === 0) return [];
    return { before: lookOf(dex.species.get(before.species)), after: lookOf(dex.species.get(after.species)), learned };
  });
}

function giftOf(name: string, run: Run): Gift {
  const takers = run.box.flatMap((recruit, place) => {
    const after = gifted(recruit, name, stopOf(run).level);
    return after ? { place, after: ownCard(after, run) } : [];
  });
  return { name, move: isMachine(name) ? moveOf(name) : null, takers };
}

/** Those who fought last, and where there is room, the newest. */
function usualParty(run: Run): number[] {
  const newestFirst = [...run.box.keys()].reverse();
  return isChampion(run) ? run.party : [...new Set([...run.party, ...newestFirst])].slice(0, largestParty(run));
}

export function viewOf(run: Run): RunView {
  const { phase, stop, tries, mode, offers } = run;
  const next = stopOf(run);
  const hasCaveRecruit = isChampion(run) && phase === 'over';
  const levelOf = (place: number): number =>
    hasCaveRecruit && place === run.box.length - 1 ? wildLevel(run) : next.level;
  return {
    phase,
    stop,
    tries,
    mode,
    isChampion: isChampion(run),
    defeats: defeatsOf(run),
    road: ROADS[mode],
    next: {
      ...next,
      computer: opponentLevel(run),
      team: opponentsOf(run).map(pokemonCard),
      largestParty: largestParty(run),
    },
    box: run.box.map((recruit, place) => boxCard(recruit, run, levelOf(place))),
    party: usualParty(run),
    victors: phase === 'won' ? victorsOf(run) : [],
    growth: phase === 'won' ? growthOf(run) : [],
    country: stop > 0 ? countryOf(run).name : '',
    wild: phase === 'recruit' ? offers.map((species) => ownCard(newRecruit(species), run, wildLevel(run))) : [],
    gifts: phase === 'gift' ? offers.map((name) => giftOf(name, run)) : [],
  };
}
