import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import okIcon from '~icons/lucide/circle-check';
import askIcon from '~icons/lucide/circle-help';
import refusedIcon from '~icons/lucide/circle-x';
import type { Problem } from '../../../../engine/core/result.ts';
import { listOf, plural } from '../../../../engine/core/words.ts';
import type { Clash, SheetInbox, Unfinished } from '../../../../preload/games/sheets.ts';
import type { CallInput } from '../../../../preload/contract.ts';
import { call } from '../../../ui/bridge.ts';
import '../../../ui/dialog.ts';
import { icon } from '../../../ui/icon.ts';
import { whileConnected, type Store } from '../../../ui/store.ts';
import { View } from '../../../ui/view.ts';
import { finishMonster } from '../library/monster-dialog.ts';

const MOST_LISTED = 30;

function listProblems(problems: Problem[]): TemplateResult {
  const more = problems.length - MOST_LISTED;
  return html` ${problems.slice(0, MOST_LISTED).map(({ line, message }) => html`<p class="small">${line ? html`<b>Line ${line}:</b> ` : ''}${message}</p>`)}
  ${more > 0 ? html`<p class="small soft">And ${plural(more, 'more warning')}.</p>` : ''}`;
}

function item(svg: string, tone: string, title: string, details: TemplateResult): TemplateResult {
  return html`<li>
    <span class=${tone}>${icon(svg)}</span>
    <div class="grow stack tight wrap"><b>${title}</b>${details}</div>
  </li>`;
}

/** What came of opening sheets: the bad ones with their causes, the warnings, and the choices to make. */
@customElement('dh-sheet-inbox')
export class InboxDialog extends View {
  static override styles = css`
    dh-dialog {
      --width: 620px;
    }
    li {
      display: flex;
      gap: var(--space-3);
      padding: var(--space-3);
      border-radius: var(--radius);
      background: var(--sunken);
      outline: 1px solid transparent;
    }
    li > span {
      font-size: 1.15rem;
      line-height: 1.2;
    }
    li .row {
      margin-top: var(--space-1);
    }
    .all {
      margin-bottom: var(--space-3);
    }
    th,
    td {
      padding-block: 2px;
    }
  `;

  @property({ attribute: false }) inbox!: Store<SheetInbox>;
  @state() private error = '';
  /** By place among the unfinished. */
  @state() private finished: number[] = [];

  constructor() {
    super();
    whileConnected(this, () => this.inbox.subscribe(() => this.requestUpdate()));
  }

  private async settle(answer: CallInput<'sheets.settle'>): Promise<void> {
    const result = await call('sheets.settle', answer);
    this.error = result.ok ? '' : result.error.message;
    if (!result.ok) return;
    const { clashes, refused, unfinished, opened } = result.value;
    this.inbox.set(result.value);
    if (
      clashes.length + refused.length + unfinished.length === 0 &&
      opened.every(({ warnings }) => warnings.length === 0)
    )
      this.emit('close');
  }

  private renderClash({ token, place, file, name, differences, warnings, locked }: Clash): TemplateResult {
    const rows = differences.slice(0, MOST_LISTED).map(
      ({ label, before, after }) =>
        html`<tr>
          <th>${label}</th>
          <td>${before}</td>
          <td>${after}</td>
        </tr>`,
    );
    const more = differences.length - rows.length;
    return item(
      askIcon,
      'soft',
      `${name} is already in the ${place}`,
      html`<table class="small">
          <thead>
            <tr>
              <th>What differs</th>
              <th>In the ${place}</th>
              <th>In ${file}</th>
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
        ${more > 0 ? html`<p class="small soft">And ${plural(more, 'more difference')}.</p>` : ''}
        ${listProblems(warnings)} ${locked ? html`<p class="small soft">${locked}</p>` : ''}
        <div class="row">
          <button ?disabled=${locked !== null} @click=${() => this.settle({ tokens: [token], choice: 'replace' })}>
            Replace
          </button>
          <button @click=${() => this.settle({ tokens: [token], choice: 'keep-both' })}>Keep both</button>
          <button @click=${() => this.settle({ tokens: [token], choice: 'skip' })}>Skip</button>
        </div>`,
    );
  }

  private renderUnfinished({ file, draft, missing }: Unfinished, index: number): TemplateResult {
    if (this.finished.includes(index)) return item(okIcon, 'good', `${draft.name} is in the bestiary`, html``);
    const finish = async (): Promise<unknown> =>
      (await finishMonster(draft)) && (this.finished = [...this.finished, index]);
    return item(
      askIcon,
      'soft',
      `${draft.name}, from ${file}, needs a little more`,
      html`<p class="small">It does not give: ${listOf(missing).toLowerCase()}.</p>
        <div class="row"><button @click=${finish}>Finish ${draft.name}…</button></div>`,
    );
  }

  private renderForAll(clashes: Clash[]): TemplateResult {
    const all = clashes.map(({ token }) => token);
    const free = clashes.flatMap(({ token, locked }) => (locked ? [] : token));
    return html`<div class="all row" role="group" aria-labelledby="all">
      <b id="all" class="grow">For all ${clashes.length} that differ</b>
      <button ?disabled=${free.length === 0} @click=${() => this.settle({ tokens: free, choice: 'replace' })}>
        ${free.length < all.length ? `Replace the ${free.length} that can be` : 'Replace all'}
      </button>
      <button @click=${() => this.settle({ tokens: all, choice: 'keep-both' })}>Keep all</button>
      <button @click=${() => this.settle({ tokens: all, choice: 'skip' })}>Skip all</button>
    </div>`;
  }

  override render(): TemplateResult {
    const { opened, refused, unfinished, clashes } = this.inbox.value;
    const close = (): void => this.emit('close');
    const isWaiting = clashes.length + unfinished.length > this.finished.length;
    return html`<dh-dialog heading="Opening sheets" @close=${close}>
      ${clashes.length > 1 ? this.renderForAll(clashes) : ''}
      <ul class="stack">
        ${clashes.map((clash) => this.renderClash(clash))}
        ${unfinished.map((one, index) => this.renderUnfinished(one, index))}
        ${refused.map(({ file, problem, isPart }) => item(refusedIcon, 'bad', `${isPart ? 'One sheet of ' : ''}${file} was not opened`, listProblems([problem])))}
        ${opened.map(({ file, name, warnings, wasThere }) => item(okIcon, 'good', wasThere ? `You already have ${name} as in ${file}` : `Opened ${name} from ${file}`, listProblems(warnings)))}
      </ul>
      <p slot="actions" class="error grow" role="alert" .textContent=${this.error}></p>
      <button slot="actions" class=${isWaiting ? '' : 'primary'} autofocus @click=${close}>
        ${isWaiting ? 'Skip the rest' : 'Done'}
      </button>
    </dh-dialog>`;
  }
}
