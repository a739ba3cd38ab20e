import { css, html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import logoIcon from '~icons/game-icons/dice-six-faces-five';
import helpIcon from '~icons/lucide/book-open';
import historyIcon from '~icons/lucide/history';
import keyboardIcon from '~icons/lucide/keyboard';
import settingsIcon from '~icons/lucide/settings';
import type { Notices } from '../../preload/contract.ts';
import { call, listen } from '../ui/bridge.ts';
import { vars } from '../ui/format.ts';
import { icon } from '../ui/icon.ts';
import { followMotionSettings } from '../ui/motion.ts';
import '../ui/presses.ts';
import { followBackAndForward, go, route } from '../ui/route.ts';
import { loadSettings } from '../ui/settings.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { failedState } from '../ui/states.ts';
import '../ui/toasts.ts';
import { View } from '../ui/view.ts';
import './alerts.ts';
import { COMMANDS, runCommand, showHowToPlay } from './commands.ts';
import { HOME, loadPage, type Page } from './pages.ts';
import { welcomeFiles } from './intake.ts';

function reportError(error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  void call('app.logError', { text: text.slice(0, 10_000) });
}

@customElement('dh-app')
export class App extends View {
  static override styles = css`
    :host,
    .frame {
      height: 100%;
    }
    .frame {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    header {
      padding: var(--space-2) var(--space-3);
    }
    .logo {
      padding-inline: var(--space-2);
      font-size: var(--text-l);
    }
    .logo .icon {
      color: var(--accent);
      font-size: 1.35rem;
    }
    h1 {
      font-size: var(--text-l);
    }
    h1:not(:has(button)) {
      padding-inline: var(--space-2);
    }
    h1 button {
      color: var(--accent);
      font-family: inherit;
    }
    .divider {
      color: var(--edge);
    }
    main {
      position: relative;
      overflow: auto;
    }
    @media (max-width: 640px) {
      nav .label {
        position: absolute;
        opacity: 0;
        pointer-events: none;
      }
      nav {
        gap: 0;
      }
    }
  `;

  @state() private page?: Page;
  @state() private backup: Notices['backup'] = null;
  @query('main') private main!: HTMLElement | null;
  private readonly ready = loadSettings().catch(reportError);

  constructor() {
    super();
    addEventListener('error', ({ error, message }) => reportError(error ?? message));
    addEventListener('unhandledrejection', ({ reason }) => reportError(reason));
    listen('command', runCommand);
    listen('backup', (progress) => {
      this.backup = progress;
      void import('./backup-progress.ts');
    });
    followMotionSettings();
    followBackAndForward();
    welcomeFiles();
    useShortcuts(this, () => [{ keys: ['?'], label: 'Show these shortcuts', run: COMMANDS.shortcuts }]);
    route.subscribe((path) => this.visit(path));
    void this.visit(route.value);
  }

  private async visit(path: string[]): Promise<void> {
    const back = html`<button class="primary" @click=${() => go()}>Back to the hall</button>`;
    const failed = (error: unknown): Page => ({
      title: 'Error',
      content: failedState('This screen could not be loaded', error, back),
    });
    const page = path.length === 0 ? HOME : await this.ready.then(() => loadPage(path)).catch(failed);
    if (path !== route.value) return;
    // Before the page renders, so that it can move focus on to its main action.
    this.main?.focus();
    this.page = page;
  }

  override firstUpdated(): void {
    this.main?.focus();
  }

  private renderTitle({ title, card }: Page): TemplateResult {
    if (!title) return html`<h1 class="unseen">Dicehall</h1>`;
    const heading = card ? html`<button class="quiet logo" @click=${() => go(card.id)}>${title}</button>` : title;
    return html`<span class="divider" aria-hidden="true">/</span>
      <h1>${heading}</h1>`;
  }

  override render(): TemplateResult {
    const { card, content } = this.page ?? {};
    const tool = (svg: string, label: string, click: () => unknown): TemplateResult =>
      html`<button class="quiet" @click=${click}>${icon(svg)} <span class="label">${label}</span></button>`;
    return html`<div class="frame tinted" .style=${card ? vars({ hue: card.hue }) : ''}>
      <header class="row tight">
        <button class="quiet logo display" aria-label="Dicehall home" @click=${() => go()}>
          ${icon(logoIcon)} Dicehall
        </button>
        ${this.page && this.renderTitle(this.page)}
        <span class="grow"></span>
        <nav class="row tight" aria-label="App">
          ${card && tool(helpIcon, 'How to play', () => showHowToPlay(card))}
          ${tool(historyIcon, 'History', COMMANDS.history)} ${tool(settingsIcon, 'Settings', COMMANDS.settings)}
          <button
            class="quiet square"
            aria-label="Keyboard shortcuts"
            title="Keyboard shortcuts (?)"
            @click=${COMMANDS.shortcuts}
          >
            ${icon(keyboardIcon)}
          </button>
        </nav>
      </header>
      <dh-alerts></dh-alerts>
      <main tabindex="-1">${keyed(this.page, content)}</main>
      ${this.backup && html`<dh-backup-progress .progress=${this.backup}></dh-backup-progress>`}
      <dh-toasts></dh-toasts>
    </div>`;
  }
}
