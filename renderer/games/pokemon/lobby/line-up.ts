import type { ReactiveControllerHost } from 'lit';
import { peopleIn } from '../../../../engine/core/seats.ts';
import { SIDES, type Side } from '../../../../engine/core/sides.ts';
import type { Player } from '../../../../engine/pokemon/model.ts';
import { query } from '../../../ui/bridge.ts';
import { startMatch } from '../../../ui/match/options-form.ts';
import { recall, remember } from '../../../ui/settings.ts';
import { PLAYER_NAMES } from '../battle/words.ts';
import type { HeadStart } from './head-start.ts';

const DEFAULT_PLAYERS: Player[] = ['person', 'perfect'];

interface Entry {
  typed: string;
  /** The species that the text names, if it names one. */
  found?: { number: number; name: string };
  error: string;
}

const blankEntries = (): Entry[] => SIDES.map(() => ({ typed: '', error: '' }));

export function playerOf(side: Side): Player {
  const player = recall(`pokemon.player${side + 1}`, DEFAULT_PLAYERS[side]);
  return Object.hasOwn(PLAYER_NAMES, player) ? player : DEFAULT_PLAYERS[side];
}

/** The name that was typed for a side's person; blank if none. */
export const personOf = (side: Side): string => recall(`pokemon.person${side + 1}`, '');

/** Who sits on each side; null for the computer. */
export const seated = (): (string | null)[] =>
  peopleIn(
    SIDES.map((side) => ({
      name: '',
      player: playerOf(side),
      person: playerOf(side) === 'person' ? personOf(side).trim() : '',
    })),
  );

export function startBattle(species: string[], hp?: number[], players = SIDES.map(playerOf)): Promise<boolean> {
  const seats = SIDES.map((side) => {
    const person = players[side] === 'person' ? personOf(side).trim() : '';
    return { species: species[side], player: players[side], ...(person && { person }), ...(hp && { hp: hp[side] }) };
  });
  return startMatch('pokemon', { players: seats });
}

/** The two names, from typing them to locking them in. */
export class LineUp {
  entries = blankEntries();
  isLocked = false;
  headStart: HeadStart = 'none';

  constructor(private readonly host: ReactiveControllerHost) {}

  get matchup(): [string, string] | undefined {
    const [first, second] = this.entries.map(({ found }) => found);
    return first && second && [first.name, second.name];
  }

  setPlayer(side: Side, player: Player): void {
    remember(`pokemon.player${side + 1}`, player);
    this.host.requestUpdate();
  }

  setPerson(side: Side, name: string): void {
    remember(`pokemon.person${side + 1}`, name);
    this.host.requestUpdate();
  }

  setHeadStart(headStart: HeadStart): void {
    this.headStart = headStart;
    this.host.requestUpdate();
  }

  /** The first two of those at the table play each other, and one alone plays the computer. */
  seat(names: string[]): void {
    for (const side of SIDES.slice(0, names.length)) {
      this.setPlayer(side, 'person');
      this.setPerson(side, names[side]);
    }
    if (names.length === 1 && playerOf(1) === 'person') this.setPlayer(1, 'easy');
  }

  /** A wrong name is not remarked on until Lock In. */
  async type(side: Side, typed: string): Promise<void> {
    const entry = (this.entries[side] = { ...this.entries[side], typed, error: '' });
    this.host.requestUpdate();
    const result = await query('pokemon', 'find', typed);
    entry.found = result.ok ? result.value : undefined;
    this.host.requestUpdate();
  }

  async lockIn(): Promise<void> {
    const asked = [...this.entries];
    const results = await Promise.all(asked.map(({ typed }) => query('pokemon', 'find', typed)));
    if (asked.some((entry, side) => entry !== this.entries[side])) return;
    this.entries = results.map((result, side) =>
      result.ok
        ? { typed: result.value.name, found: result.value, error: '' }
        : { typed: asked[side].typed, error: result.error.message },
    );
    this.isLocked = results.every(({ ok }) => ok);
    this.host.requestUpdate();
  }

  restart(): void {
    [this.entries, this.isLocked] = [blankEntries(), false];
    this.host.requestUpdate();
  }
}
