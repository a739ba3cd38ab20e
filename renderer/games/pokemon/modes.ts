// The doors of the Pokémon screen.
import { html, type TemplateResult } from 'lit';
import '../../ui/modes.ts';
import type { Mode } from '../../ui/modes.ts';
import { recall, remember } from '../../ui/settings.ts';

const LAST_USED = 'pokemon.mode';

const DOORS = {
  classic: { name: 'Classic', whom: 'for a quick duel', about: 'One against one, with simple rules and exact odds.' },
  league: {
    name: 'League',
    whom: 'for an adventure alone',
    about: 'Raise a team, win eight badges and become Champion.',
  },
  teams: {
    name: 'Team battle',
    whom: 'for team builders',
    about: 'Up to six a side, under the full rules of generation 1.',
  },
  lab: { name: 'Lab', whom: 'for competitive players', about: 'Study positions and replays, and test your teams.' },
};
type Door = keyof typeof DOORS;

const IDS = Object.keys(DOORS) as Door[];
const MODES: Mode[] = IDS.map((id) => ({ ...DOORS[id], path: ['pokemon', id] }));

/** The screen that the path names or, if it names none, the one last used. */
export function behindDoors(screens: Record<Door, (path: string[]) => TemplateResult>, path: string[]): TemplateResult {
  const last = recall<string>(LAST_USED, 'classic');
  const [wanted = last, ...rest] = path;
  const door = IDS.find((id) => id === wanted) ?? 'classic';
  if (door !== last) remember(LAST_USED, door);
  return html`<dh-modes label="Ways to play" .modes=${MODES} .current=${MODES[IDS.indexOf(door)]}>
    ${screens[door](rest)}
  </dh-modes>`;
}
