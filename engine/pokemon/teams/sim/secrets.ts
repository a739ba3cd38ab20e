import type { Battle, Pokemon } from '@pkmn/sim';

const LONGEST_SLEEP = 7;

/** Effects whose length is rolled when they begin, with the most turns that they usually have left. */
const TIMED_EFFECTS = { confusion: 4, lockedmove: 2, disable: 7, bide: 2 };

/** The most turns that a sleeper may yet lose, as far as a player can tell, and whether that is certain. */
export function sleepLeft(pokemon: Pokemon): { most: number; certain: boolean } {
  const { time, startTime, source } = pokemon.statusState;
  if (source === pokemon) return { most: time, certain: true };
  return { most: Math.max(1, LONGEST_SLEEP - (startTime - time)), certain: false };
}

/** Rolls again, with the battle's present dice, the counters that were rolled earlier and that no player can see. */
export function redrawSecrets(battle: Battle): void {
  const upTo = (most: number): number => battle.random(1, most + 1);
  for (const pokemon of battle.getAllPokemon()) {
    const { statusState, volatiles } = pokemon;
    if (pokemon.status === 'slp' && !sleepLeft(pokemon).certain) {
      const slept = statusState.startTime - statusState.time;
      statusState.time = upTo(sleepLeft(pokemon).most);
      statusState.startTime = slept + statusState.time;
    }
    for (const [id, most] of Object.entries(TIMED_EFFECTS)) {
      if (volatiles[id]?.time) volatiles[id].time = upTo(most);
    }
    const grip = volatiles.partialtrappinglock;
    if (grip?.duration) {
      const held = grip.totalDuration - grip.duration;
      grip.duration = upTo(Math.min(3, 5 - held));
      grip.totalDuration = held + grip.duration;
    }
  }
}
