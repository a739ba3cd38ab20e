import type { Migration } from '../../core/game.ts';
import { TRAINERS } from './trainers.ts';

interface FirstState {
  [TRAINERS]: { team: object[]; offers: object[]; effects: { label: string }[] }[];
}

/** Hidden teams, previews of moves, turns slept and a fuller log. What an older battle never noted is left blank. */
const withHiddenTeams: Migration = {
  options: (older: object) => ({ ...older, hidden: false }),
  state: (older: FirstState) => ({
    ...older,
    seen: null,
    [TRAINERS]: older[TRAINERS].map((trainer) => ({
      ...trainer,
      team: trainer.team.map((fighter) => ({ ...fighter, slept: 0 })),
      offers: trainer.offers.map((offer) => ({ ...offer, preview: null })),
      effects: trainer.effects.map((effect) => ({ ...effect, id: effect.label.replace(' ', '').toLowerCase() })),
    })),
  }),
  changesPlay: true,
};

/** Threats on the board, Rest told from other sleep, and Wrap explained once. An older step simply lacks them. */
const withThreats: Migration = { changesPlay: true };

export const migrations = [withHiddenTeams, withThreats];
