import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { go } from '../../ui/route.ts';
import { recall, remember } from '../../ui/settings.ts';
import { View } from '../../ui/view.ts';

const LAST_USED = 'pokemon.mode';

const MODES = {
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

type Mode = keyof typeof MODES;

/** The doors of the Pokémon screen, above the screen of the chosen one. */
@customElement('dh-pokemon-modes')
export class Modes extends View {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      height: 100%;
    }
    nav {
      padding: 0 var(--space-4) var(--space-2);
    }
    button.quiet {
      flex: auto;
      min-height: 28px;
      padding-inline: var(--space-2);
      border-radius: var(--radius-s);
    }
    button.quiet[aria-current='page'] {
      background: var(--accent);
      color: var(--on-accent);
    }
    .small {
      font-weight: 450;
    }
    .screen {
      flex: 1;
      min-height: 0;
    }
    @media (max-width: 860px) {
      .small {
        display: none;
      }
    }
  `;

  @property() mode: Mode = 'classic';
  @property({ attribute: false }) doors: Mode[] = [];

  override updated(): void {
    if (recall<string>(LAST_USED, 'classic') !== this.mode) remember(LAST_USED, this.mode);
  }

  private renderDoor(mode: Mode): TemplateResult {
    const { name, whom, about } = MODES[mode];
    return html`<button
      class="quiet"
      title=${about}
      aria-current=${mode === this.mode ? 'page' : 'false'}
      @click=${() => go('pokemon', mode)}
    >
      ${name} <span class="small" aria-hidden="true">${whom}</span>
    </button>`;
  }

  override render(): TemplateResult {
    return html`<nav aria-label="Ways to play">
        <div class="segments">${this.doors.map((mode) => this.renderDoor(mode))}</div>
      </nav>
      <div class="screen"><slot></slot></div>`;
  }
}

/** The screen that the path names or, if it names none, the one last used. */
export function behindDoors(
  screens: Partial<Record<Mode, (path: string[]) => TemplateResult>>,
  [wanted = recall<string>(LAST_USED, 'classic'), ...rest]: string[],
): TemplateResult {
  const doors = (Object.keys(MODES) as Mode[]).filter((mode) => mode in screens);
  const mode = doors.find((door) => door === wanted) ?? 'classic';
  return html`<dh-pokemon-modes .mode=${mode} .doors=${doors}>${screens[mode]?.(rest)}</dh-pokemon-modes>`;
}
