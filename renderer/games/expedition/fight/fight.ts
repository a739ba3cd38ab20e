import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import rerollIcon from '~icons/lucide/refresh-cw';
import undoIcon from '~icons/lucide/undo-2';
import type { ExpeditionEvent } from '../../../../engine/expedition/model.ts';
import type { UnitView } from '../../../../engine/expedition/view/board.ts';
import type { HeroView, SkillView } from '../../../../engine/expedition/view/party.ts';
import type { FigureView } from '../../../ui/cast/figure.ts';
import { tumbleDice } from '../../../ui/die.ts';
import { vars } from '../../../ui/format.ts';
import { icon } from '../../../ui/icon.ts';
import { recall } from '../../../ui/settings.ts';
import { frame, frameStyles } from '../frame.ts';
import { healthBar, heroHead, skillFace, skillTip } from '../hero-card.ts';
import { SUPPLY_ICONS } from '../icons/supplies.ts';
import { ChoosingScene, TAUGHT } from './choosing.ts';
import { beginDrag } from './drag.ts';
import { lessonFor, promptFor } from './prompts.ts';
import { aimedPlays, playsFor, targetOf, type Selection } from './selection.ts';
import { trayStyles } from './tray-styles.ts';
import { unitStyles } from './unit-styles.ts';
import { aimLines, badges, difference, enemyPiece, flashes, outlook } from './units.ts';

function skillUnder(element: Element | null): Selection['skill'] {
  const { hero, slot } = element?.closest<HTMLElement>('button.skill')?.dataset ?? {};
  return hero === undefined ? undefined : { hero: Number(hero), slot: Number(slot) };
}

@customElement('dh-expedition-fight')
export class FightScene extends ChoosingScene {
  static override styles = [frameStyles, unitStyles, trayStyles];

  /** What had already happened when the scene appeared is not acted out. */
  private firstBeat = 0;

  override firstUpdated(): void {
    this.firstBeat = this.stage.beat;
    this.enter('.tray');
  }

  private figureAt(unit: number): FigureView | undefined {
    const heroes = this.renderRoot.querySelectorAll<FigureView>('.hero > dh-figure');
    return heroes[unit] ?? this.renderRoot.querySelectorAll<FigureView>('.enemy dh-figure')[unit - heroes.length];
  }

  protected override leadUp(_cause: string, event: ExpeditionEvent): void {
    if (event.type === 'round') tumbleDice(this.renderRoot, '.die dh-die');
    if (event.type === 'reroll')
      for (const die of event.rolled) tumbleDice(this.renderRoot, `[data-die="${die}"] dh-die`);
    if (event.type !== 'deed' || event.unit === null) return;
    const { unit: doer, changes } = event;
    const first = this.stage.view.heroes.length;
    const foe = changes.find(({ unit }) => unit < first !== doer < first);
    void this.figureAt(doer)?.strike(foe && this.figureAt(foe.unit));
  }

  protected override perform(event: ExpeditionEvent): void {
    if (event.type === 'victory' || (event.type === 'end' && event.won))
      for (const hero of this.stage.view.heroes.keys()) void this.figureAt(hero)?.cheer();
    for (const { kind, unit } of 'changes' in event ? event.changes : []) {
      if (kind === 'damage' || kind === 'sickened') void this.figureAt(unit)?.flinch();
      if (kind === 'dodged') this.figureAt(unit)?.dodge();
    }
  }

  /** While dice are in the air, they are those of the roll that is coming. */
  private get dice(): number[] {
    const coming = this.stage.cause?.event;
    return coming?.type === 'round' || coming?.type === 'reroll' ? coming.dice : this.scene.board.dice;
  }

  /** Every unit as the preview has it. One whose place another would take has fallen. */
  private get shown(): UnitView[] {
    const previewed = this.preview?.board.units;
    return this.scene.board.units.map((unit, index) => {
      const next = previewed?.[index] ?? unit;
      return next.kind === unit.kind ? next : { ...unit, hp: 0, after: 0, intent: null };
    });
  }

  private renderOverlay(unit: number): TemplateResult {
    const { beat, event } = this.stage;
    const play = aimedPlays(this.scene.plays, this.selection).find((aimed) => targetOf(aimed) === unit);
    const changes = event && 'changes' in event && this.hasUpdated && beat !== this.firstBeat ? event.changes : [];
    const point = (): unknown => this.stage.settled && (this.pointed = { play });
    const { name, hp } = this.scene.board.units[unit];
    return html`${flashes(
      beat,
      changes.filter((change) => change.unit === unit),
    )}
    ${this.advised((action) => (action.type === 'potion' || (action.type === 'place' && action.hero !== unit)) && targetOf(action) === unit)}
    ${
      play
        ? html`<button
            class="target"
            aria-label="Target ${name}, ${hp} health"
            @pointerenter=${point}
            @focus=${(focus: Event) => (focus.target as Element).matches(':focus-visible') && point()}
            @pointerleave=${() => (this.pointed = {})}
            @click=${() => this.play(play)}
          ></button>`
        : ''
    }`;
  }

  private renderSkill(owner: HeroView, view: SkillView, hero: number, slot: number): TemplateResult {
    const { die, skill: chosen, reroll } = this.selection;
    const skill = { hero, slot };
    const isOpen = playsFor(this.scene.plays, { die, skill, reroll }).length > 0;
    const face = isOpen && die !== undefined ? this.scene.board.dice[die] : 0;
    return html`<button
      class="skill"
      data-hero=${hero}
      data-slot=${slot}
      data-tip=${die === undefined ? skillTip(view) : nothing}
      aria-label="${owner.name}: ${view.name}, takes ${view.takes}"
      aria-disabled=${!isOpen}
      aria-pressed=${chosen?.hero === hero && chosen.slot === slot}
      @pointerenter=${() => chosen || this.pointAtSkill(skill)}
      @focus=${(focus: Event) => (focus.target as Element).matches(':focus-visible') && this.pointAtSkill(skill)}
      @pointerleave=${() => chosen || (this.pointed = {})}
      @click=${() => this.pickSkill(skill)}
    >
      ${skillFace(view, face)}
      ${this.advised((action) => action.type === 'place' && action.hero === hero && action.slot === slot)}
    </button>`;
  }

  private renderHero(hero: HeroView, index: number, next: UnitView): TemplateResult {
    const { hp, ready } = this.scene.board.units[index];
    return html`<li class="hero ${ready[0] ? '' : 'done'} ${hp === 0 ? 'fallen' : ''}">
      ${heroHead(hero, this.figures[index], next.hp, outlook(next), hp)} ${healthBar(next.hp, next.after, next.max)}
      ${badges(next)} ${hero.skills.map((skill, slot) => this.renderSkill(hero, skill, index, slot))}
      ${difference(hp, next.hp)} ${this.renderOverlay(index)}
    </li>`;
  }

  private dragDie(press: PointerEvent, die: number): void {
    if (!this.canChoose || this.selection.reroll) return;
    beginDrag(press, {
      start: () => this.select({ die }),
      over: (element) => this.pointAtSkill(skillUnder(element)),
      drop: (element) => (skillUnder(element) ? this.pickSkill(skillUnder(element)) : this.select({})),
    });
  }

  private renderDie(face: number, die: number): TemplateResult {
    if (face === 0) return html`<span class="hole"></span>`;
    const { selection } = this;
    const owner = this.stage.settled ? this.stage.view.heroes[this.scene.board.owners[die]]?.name : undefined;
    const isPicked = selection.reroll?.includes(die) ?? selection.die === die;
    const isUnfit = selection.skill && playsFor(this.scene.plays, { die, skill: selection.skill }).length === 0;
    return html`<button
      class="die ${isUnfit ? 'unfit' : ''}"
      data-die=${die}
      aria-label="${owner ? `${owner}’s own die` : 'Die'} showing ${face}"
      data-terms=${owner ? 'own die' : nothing}
      aria-pressed=${isPicked}
      @pointerdown=${(press: PointerEvent) => this.dragDie(press, die)}
      @click=${() => this.pickDie(die)}
    >
      <dh-die .face=${face} tone=${isPicked ? (selection.reroll ? 'bad' : 'good') : 'plain'}></dh-die>
      ${owner ? html`<span class="owner clip">${owner}</span>` : ''}
      ${this.advised((action) => (action.type === 'place' && action.die === die) || (action.type === 'reroll' && action.dice.includes(die)))}
    </button>`;
  }

  private renderButtons(): TemplateResult {
    const { board, plays, canUndo } = this.scene;
    const { reroll, potion } = this.selection;
    return html`<button
        aria-disabled=${board.rerolls === 0}
        class=${reroll?.length ? 'primary gold' : ''}
        data-terms="reroll"
        @click=${this.reroll}
      >
        ${icon(rerollIcon)}
        ${!reroll ? `Reroll${board.rerolls > 1 ? ` ×${board.rerolls}` : ''}` : reroll.length > 0 ? `Roll ${reroll.length}` : 'Cancel'}
        <kbd aria-hidden="true">R</kbd>
      </button>
      <button
        aria-label="Potion, ${board.potions} left"
        aria-pressed=${potion === true}
        aria-disabled=${!plays.some(({ type }) => type === 'potion')}
        data-tip="A potion heals ${this.scene.potionHeals}. It takes no die and no turn, but only one can be drunk in a round."
        @click=${this.offerPotion}
      >
        ${icon(SUPPLY_ICONS.potions)} ${board.potions} <kbd aria-hidden="true">P</kbd>
      </button>
      <button aria-label="Undo" aria-disabled=${!canUndo} @click=${this.undo}>
        ${icon(undoIcon)} <span class="wide">Undo</span> <kbd aria-hidden="true">U</kbd>
      </button>
      <button class=${this.canPlace && !this.warned ? '' : 'primary gold'} @click=${this.endRound}>
        ${this.warned ? 'End anyway' : 'End round'} <kbd aria-hidden="true">E</kbd>
      </button>`;
  }

  private get status(): string {
    const { controls, view, settled, event, cause } = this.stage;
    const skill = this.selection.skill ?? this.pointed.skill;
    if (this.preview) return this.preview.text;
    const deed = cause?.event ?? event;
    if (!settled) return deed?.type === 'deed' ? `${deed.who && `${deed.who}: `}${deed.name}` : '';
    if (!this.canChoose) return controls ? 'The expert is playing this fight.' : '';
    if (this.warned) return 'A hero could still act. End the round anyway?';
    if (this.scene.board.wins && !skill)
      return this.scene.board.units.some(({ flees }) => flees)
        ? 'If you end the round now, the last enemy acts and then flees with some of the gold.'
        : 'Ending the round wins the fight.';
    return promptFor(
      this.selection,
      skill && view.heroes[skill.hero].skills[skill.slot],
      this.canPlace ? 'turn' : this.scene.plays.some(({ type }) => type === 'place') ? 'quick' : null,
      this.scene.potionHeals,
    );
  }

  private renderNotice(): unknown {
    const { event, settled } = this.stage;
    if (!settled && event?.type === 'phase') return html`<p class="banner">${event.cry}</p>`;
    if (!settled && event?.type === 'victory') return html`<p class="banner">The fight is won</p>`;
    if (!this.canChoose || recall(TAUGHT, false)) return '';
    const [number, text] = lessonFor(this.selection, this.scene.canUndo);
    return html`<p class="lesson" role="status"><b>${number} of 3.</b> ${text}</p>`;
  }

  override render(): TemplateResult {
    const { view, controls } = this.stage;
    const { board, number } = this.scene;
    const { shown } = this;
    const first = view.heroes.length;
    const enemies = board.units.slice(first);
    const fury = board.fury > 0 ? `Fury +${board.fury}` : board.round === board.furyRound - 1 ? 'Fury next round' : '';
    return frame(
      view,
      html`Fight ${number}, round ${board.round}
      ${fury ? html`<span class="fury term" tabindex="0" role="note" data-terms="fury">${fury}</span>` : ''}`,
      html`<ul class="enemies" aria-label="Enemies">
          ${enemies.map((_enemy, place) => enemyPiece(enemies, place, shown[first + place], this.renderOverlay(first + place)))}
        </ul>
        ${aimLines(enemies, shown)}
        <ul class="heroes ${this.selection.die === undefined ? '' : 'choosing'}" aria-label="Party">
          ${view.heroes.map((hero, index) => this.renderHero(hero, index, shown[index]))}
        </ul>
        <footer>
          <p class="status" role="status" ?hidden=${!controls}>${this.status}</p>
          <div class="controls main-actions">
            <div
              class="tray"
              role="group"
              aria-label="Dice"
              tabindex="-1"
              .style=${vars({ dice: Math.max(5, this.dice.length) })}
            >
              ${this.dice.map((face, die) => this.renderDie(face, die))}
            </div>
            ${controls ? this.renderButtons() : ''}
          </div>
        </footer>
        ${this.renderNotice()}`,
    );
  }
}
