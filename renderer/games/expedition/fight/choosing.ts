// The half of the fight scene that takes the player's input. fight.ts draws it.
import { Task } from '@lit/task';
import type { PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import type { HeroAction } from '../../../../engine/expedition/fight/model.ts';
import type { Preview } from '../../../../engine/expedition/view/board.ts';
import type { FightView } from '../../../../engine/expedition/view/view.ts';
import { query } from '../../../ui/bridge.ts';
import { recall, remember } from '../../../ui/settings.ts';
import { useShortcuts, type Shortcut } from '../../../ui/shortcuts.ts';
import { ARROWS, Scene } from '../scene.ts';
import { aimedPlays, completed, playsFor, type Selection } from './selection.ts';
import { EXPEDITION } from '../id.ts';

export const TAUGHT = `${EXPEDITION}.taught`;
const OPEN_SKILL = '.skill[aria-disabled=false]';

export abstract class ChoosingScene extends Scene {
  @state() protected selection: Selection = {};
  /** The ability or the play under the pointer or the focus. */
  @state() protected pointed: Pick<Selection, 'skill'> & { play?: HeroAction } = {};
  /** The player has asked once to end a round in which a hero could still act. */
  @state() protected warned = false;

  private readonly previewing = new Task(this, {
    args: () => [JSON.stringify(this.pointed.play), this.scene.position] as const,
    task: ([, position]) => {
      const { play } = this.pointed;
      return play ? query(EXPEDITION, 'preview', { ...position, play }) : null;
    },
  });

  constructor() {
    super();
    useShortcuts(this, () => (this.stage.controls ? this.shortcuts() : []));
  }

  protected get scene(): FightView {
    return this.stage.view.scene as FightView;
  }

  protected get preview(): Preview | null {
    return (this.pointed.play && this.previewing.render({ complete: (preview) => preview })) || null;
  }

  protected get canChoose(): boolean {
    const { controls } = this.stage;
    return controls !== null && !controls.thinking;
  }

  /** A hero whose turn is unused has a die that fits. */
  protected get canPlace(): boolean {
    const { heroes } = this.stage.view;
    const { plays, board } = this.scene;
    return plays.some(
      (play) => play.type === 'place' && play.die >= board.owners.length && !heroes[play.hero].skills[play.slot].quick,
    );
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('stage')?.view.scene;
    if (before?.type !== 'fight' || before.position === this.scene.position) return;
    // A die that was picked while the last placing played out is still wanted.
    const { die, skill } = this.selection;
    const isKept = die !== undefined && !skill && before.board.dice[die] === this.scene.board.dice[die];
    this.startOver(isKept ? { die } : {});
  }

  private startOver(selection: Selection): void {
    this.selection = selection;
    this.pointed = {};
    this.warned = false;
  }

  protected select(wanted: Selection): void {
    const { plays, board } = this.scene;
    if (!this.canChoose) return;
    if (!this.stage.settled && this.stage.event?.type === 'deed' && this.stage.event.face === null)
      this.stage.controls?.skip();
    const selection = completed(plays, board, wanted);
    const aimed = aimedPlays(plays, selection);
    if (aimed.length === 1 && !selection.potion) return this.play(aimed[0]);
    this.startOver(selection);
    if (aimed.length > 0) this.focusOn('.target');
    else if (selection.skill) this.focusOn('.die:not(.unfit)');
    else if (selection.die !== undefined) this.focusOn(OPEN_SKILL);
    else if (!selection.reroll) this.focusOn('.tray');
  }

  protected play(play: HeroAction): void {
    this.select({});
    this.act(play);
  }

  private isOwn(die: number): boolean {
    return die < this.scene.board.owners.length;
  }

  protected pickDie(die: number): void {
    const { selection } = this;
    const { reroll, skill } = selection;
    if (reroll && this.isOwn(die)) return;
    if (reroll)
      return this.select({ reroll: reroll.includes(die) ? reroll.filter((other) => other !== die) : [...reroll, die] });
    if (selection.die === die) return this.select({});
    const isAwaited = selection.die === undefined && playsFor(this.scene.plays, { die, skill }).length > 0;
    this.select({ die, skill: isAwaited ? skill : undefined });
  }

  protected pickSkill(skill: Selection['skill']): void {
    const wanted = { die: this.selection.die, skill };
    if (playsFor(this.scene.plays, wanted).length > 0) this.select(wanted);
  }

  /** Previews an ability where the die and the target are not in doubt. */
  protected pointAtSkill(skill: Selection['skill']): void {
    const { plays, board } = this.scene;
    const aimed = aimedPlays(plays, completed(plays, board, { die: this.selection.die, skill }));
    this.pointed = { skill, play: aimed.length === 1 && this.stage.settled ? aimed[0] : undefined };
  }

  protected reroll(): void {
    const { reroll, die } = this.selection;
    if (this.scene.board.rerolls === 0) return;
    this.select(reroll ? {} : { reroll: die === undefined || this.isOwn(die) ? [] : [die] });
    if (reroll?.length) this.act({ type: 'reroll', dice: reroll.toSorted((a, b) => a - b) });
  }

  protected offerPotion(): void {
    if (this.scene.plays.some(({ type }) => type === 'potion'))
      this.select(this.selection.potion ? {} : { potion: true });
  }

  protected undo(): void {
    this.select({});
    if (this.scene.canUndo || !this.stage.settled) this.act({ type: 'undo' });
  }

  protected endRound(): void {
    if (!this.stage.settled) return this.stage.controls?.skip();
    if (this.canPlace && !this.warned) return void (this.warned = true);
    if (!recall(TAUGHT, false)) remember(TAUGHT, true);
    this.select({});
    this.act({ type: 'end' });
  }

  /** Each press of a face takes the next die that shows it; for a reroll, one press more puts them all back. */
  private pickFace(face: number): void {
    const { dice } = this.scene.board;
    const { reroll } = this.selection;
    const all = [...dice.keys()].filter((die) => dice[die] === face);
    const showing = all.filter((die) => !this.isOwn(die));
    // Like faces are alike, but for own dice, which further presses go through.
    const unlike = [...showing.slice(0, 1), ...all.filter((die) => this.isOwn(die))];
    const picked = this.selection.die;
    const next = reroll
      ? showing.find((die) => !reroll.includes(die))
      : (unlike.at(unlike.findIndex((die) => die === picked) + 1) ?? unlike.at(-1));
    if (next !== undefined) this.pickDie(next);
    else if (reroll) this.select({ reroll: reroll.filter((die) => !showing.includes(die)) });
  }

  private shortcuts(): Shortcut[] {
    const { die, skill } = this.selection;
    const choices =
      aimedPlays(this.scene.plays, this.selection).length > 0
        ? '.target'
        : die !== undefined && !skill
          ? OPEN_SKILL
          : '.die';
    return [
      {
        keys: ['1', '2', '3', '4', '5', '6'],
        label: 'Pick a die that shows that face',
        run: (key) => this.pickFace(Number(key)),
      },
      {
        keys: ARROWS,
        label: 'Move among dice, abilities or targets',
        repeats: true,
        run: (key) => this.stepFocus(choices, key),
      },
      { keys: ['Escape'], label: 'Put the die back', run: () => this.select({}) },
      { keys: ['R'], label: 'Pick dice to reroll, then roll them', run: () => this.reroll() },
      { keys: ['P'], label: 'Drink a potion', run: () => this.offerPotion() },
      { keys: ['U', 'Backspace'], label: 'Undo', run: () => this.undo() },
      { keys: ['E'], label: 'End the round', run: () => this.endRound() },
    ];
  }
}
