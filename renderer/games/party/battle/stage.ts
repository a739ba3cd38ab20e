import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Mood } from '../../../../cast/figure.ts';
import { heroFigure } from '../../../../cast/heroes.ts';
import type { Look } from '../../../../cast/look.ts';
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import type { Portrait } from '../../../../engine/party/monsters/model.ts';
import { backdrop, backdropStyles, type Backdrop } from '../../../ui/cast/backdrop.ts';
import type { FigureView } from '../../../ui/cast/figure.ts';
import { vars } from '../../../ui/format.ts';
import { calloutStyles } from '../../../ui/match/callout.ts';
import { View } from '../../../ui/view.ts';
import { monsterFigure } from '../figures.ts';
import { groupAt, MOST_FOES_DRAWN } from './foes.ts';
import { calloutOver, foeLooks, foeNumbers, heroNumbers, renderPiece } from './pieces.ts';
import type { Fighter, Handle, Piece } from './pieces.ts';
import { stageStyles } from './stage-styles.ts';

/** All that the stage shows. It is plain data, so that it can be sent to the players' window. */
export interface Scene {
  view: BattleView;
  /** The places of the enemies to draw. */
  foes: number[];
  looks: (Look | undefined)[];
  /** The event whose result is on show, and the one whose blow is on its way. */
  event: BattleEvent | null;
  coming: BattleEvent | null;
  beat: number;
  active: Fighter | null;
  winner: Fighter['side'] | null;
}

const HAUNTS: Partial<Record<Backdrop, Portrait[]>> = {
  volcano: ['dragon', 'imp', 'devil', 'wyvern', 'golem', 'scorpion'],
  fens: ['witch', 'slime', 'hydra', 'lizard', 'snake', 'troll', 'kraken', 'zombie'],
  dungeon: [
    'skeleton',
    'rat',
    'bat',
    'cultist',
    'ghost',
    'mimic',
    'minotaur',
    'vampire',
    'mummy',
    'gargoyle',
    'reaper',
    'medusa',
  ],
  meadow: ['bandit', 'knight', 'harpy', 'cyclops', 'boar'],
};

/** Where the toughest kind lives. */
function hauntOf({ groups }: BattleView): Backdrop {
  const [{ monster }] = groups.toSorted((a, b) => b.monster.hp - a.monster.hp);
  const haunts = Object.keys(HAUNTS) as Backdrop[];
  return haunts.find((haunt) => HAUNTS[haunt]?.includes(monster.portrait ?? 'beast')) ?? 'forest';
}

function formationOf(count: number, isInOneRow: boolean): { rows: number; across: number } {
  if (isInOneRow || count === 0) return { rows: 1, across: count };
  const rows = count <= 2 ? 1 : count <= 8 ? 2 : 3;
  // Someone who stands alone gets room to be large.
  return { rows, across: count === 1 ? 2 : Math.min(4, Math.ceil(count / rows)) };
}

/** Both sides of a battle, facing each other before a backdrop. */
@customElement('dh-battle-stage')
export class BattleStage extends View {
  static override styles = [backdropStyles, calloutStyles, stageStyles];

  @property({ attribute: false }) scene!: Scene;
  @property({ attribute: false }) handleOf?: (fighter: Fighter, name: string) => Handle | undefined;
  /** The enemies' numbers are the game master's secret. */
  @property({ type: Boolean }) forPlayers = false;
  /** Reinforcements do not change the place. */
  private haunt?: Backdrop;

  override updated(changed: PropertyValues<this>): void {
    const before = changed.get('scene');
    if (!before) return;
    const { coming, event, beat, active } = this.scene;
    if (event && beat !== before.beat) this.react(event);
    if (coming && (!before.coming || beat !== before.beat)) this.strike(coming);
    if (active && active.place !== before.active?.place && active.side === 'foe') {
      this.renderRoot.querySelector(`.endless #foe-${active.place}`)?.scrollIntoView({ block: 'nearest' });
    }
  }

  private figureOf(side: Fighter['side'], place: number): FigureView | null {
    return this.renderRoot.querySelector(`#${side}-${place} dh-figure`);
  }

  private strike(event: BattleEvent): void {
    if (!('hero' in event)) return;
    const hero = this.figureOf('hero', event.hero);
    if (event.type === 'hero-attack') void hero?.strike(this.figureOf('foe', event.foe));
    else if (event.type === 'foe-attack') void this.figureOf('foe', event.foe)?.strike(hero);
    else if (event.type === 'potion') void this.figureOf('hero', event.user)?.strike();
    else if (event.type === 'flight') hero?.dodge();
    else if (event.type === 'volley') {
      const standing = this.scene.foes.filter((place) => this.scene.view.foeHp[place] > 0);
      for (const place of standing) void this.figureOf('foe', place)?.strike();
    }
  }

  private react(event: BattleEvent): void {
    if (event.type === 'adjust') {
      for (const { side, place } of event.fighters)
        void this.figureOf(side, place)?.[event.by < 0 ? 'flinch' : 'cheer']();
    } else if ('damage' in event) {
      const target = event.type === 'hero-attack' ? this.figureOf('foe', event.foe) : this.figureOf('hero', event.hero);
      void target?.[event.damage > 0 ? 'flinch' : 'dodge']();
    } else if (event.type === 'level-up' || event.type === 'potion' || event.type === 'loot') {
      void this.figureOf('hero', event.hero)?.cheer();
    }
  }

  private pieceOf(fighter: Fighter): Piece {
    const { view, looks, event, beat, active, winner, foes } = this.scene;
    const { side, place } = fighter;
    const hero = side === 'hero' ? view.heroes[place] : null;
    const name = hero?.now.name ?? view.foeNames[place];
    const hp = hero?.now.hp ?? view.foeHp[place];
    const mood: Mood = hp === 0 ? 'fallen' : winner === null ? 'calm' : winner === side ? 'glad' : 'hurt';
    const number = hero ? place : place + (view.table?.firstFoe ?? 0);
    const isSecret = this.forPlayers && !hero;
    return {
      ...fighter,
      name,
      mood,
      figure: hero ? heroFigure({ ...hero.now, look: looks[place] }) : monsterFigure(groupAt(view, place).monster),
      isActive: active?.side === side && active.place === place,
      isStill: !hero && foes.length > MOST_FOES_DRAWN,
      numbers: hero ? heroNumbers(hero) : (isSecret ? foeLooks : foeNumbers)(view, place),
      conditions: view.table?.conditions.filter(({ piece }) => piece === number && !winner) ?? [],
      callout: isSecret && event?.type === 'adjust' && event.by > 0 ? '' : calloutOver(fighter, event, beat),
      handle: this.handleOf?.(fighter, name),
    };
  }

  private formationOf(count: number): { rows: number; across: number } {
    return formationOf(count, this.scene.foes.length === 0 || this.scene.winner !== null);
  }

  private renderSide(side: Fighter['side'], label: string, places: number[]): TemplateResult {
    const formation = this.formationOf(places.length);
    const isEndless = places.length > MOST_FOES_DRAWN;
    return html`<ol
      class="side ${formation.rows === 1 ? 'single' : ''} ${isEndless ? 'endless' : ''}"
      aria-label=${label}
      tabindex=${isEndless ? 0 : -1}
      .style=${vars(formation)}
    >
      ${repeat(
        places,
        (place) => place,
        (place) => renderPiece(this.pieceOf({ side, place })),
      )}
    </ol>`;
  }

  override render(): TemplateResult {
    const { view, foes } = this.scene;
    const { across, rows } = this.formationOf(foes.length);
    const columns = this.formationOf(view.heroes.length).across + across;
    return html`<div class="staged" .style=${vars({ columns, rows })}>
      ${backdrop((this.haunt ??= hauntOf(view)))} ${this.renderSide('hero', 'Party', [...view.heroes.keys()])}
      ${foes.length > 0 ? this.renderSide('foe', 'Enemies', foes) : ''}
    </div>`;
  }
}
