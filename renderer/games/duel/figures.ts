// Who each fighter is drawn as.
import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import type { Figure } from '../../../cast/figure.ts';
import { heroFigure, heroNamed, type Hero } from '../../../cast/heroes.ts';
import { sameName } from '../../../engine/core/seats.ts';
import type { Side } from '../../../engine/core/sides.ts';
import type { Opponent, TacticsOptions } from '../../../engine/duel/tactics/model.ts';
import type { RosterEntry } from '../../../preload/games/roster.ts';
import { call } from '../../ui/bridge.ts';
import { playerLook } from '../../ui/players/people.ts';

const COMPUTERS: Record<Exclude<Opponent, 'person'>, Omit<Hero, 'name'>> = {
  easy: { race: 'Halfling', class: 'cleric', look: { face: 2, hair: 1, skin: 1, hairColour: 2, clothes: 2 } },
  reader: { race: 'Gnome', class: 'wizard', look: { face: 4, hair: 3, skin: 4, hairColour: 4, clothes: 4 } },
  perfect: { race: 'Elf', class: 'fighter', look: { face: 3, hair: 3, skin: 2, hairColour: 4, clothes: 3 } },
};

/** The roster, as it is when the element appears. A duel needs none, so one that cannot be read is empty. */
export function rosterFor(host: ReactiveControllerHost): Task<[], RosterEntry[]> {
  return new Task(host, {
    args: (): [] => [],
    task: async () => {
      const roster = await call('roster.get', null);
      return roster.ok ? roster.value.entries : [];
    },
  });
}

export function heroOf({ character, look }: RosterEntry): Required<Hero> {
  return { name: character.name, race: character.race, class: character.class, look };
}

/** A player fights with their own face and colours, as the hero that their name gives. */
const heroFor = (name: string): Hero => ({ ...heroNamed(name), look: playerLook(name) });

/** A classic fighter is only a name. If it is a character's, they are that character. */
export function classicFigure(name: string, roster: RosterEntry[] = []): Figure {
  const entry = roster.find(({ character }) => sameName(character.name, name));
  return heroFigure(entry ? heroOf(entry) : heroFor(name));
}

export function tacticsFigure(
  { fighters, opponent }: Pick<TacticsOptions, 'fighters' | 'opponent'>,
  side: Side,
): Figure {
  const { name, character } = fighters[side];
  if (character) return heroFigure(character);
  return heroFigure(side === 0 || opponent === 'person' ? heroFor(name) : { name, ...COMPUTERS[opponent] });
}
