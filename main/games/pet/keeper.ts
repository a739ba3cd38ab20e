import { isSameCondition } from '../../../engine/pet/run.ts';
import { msToNextTick, passTime } from '../../../engine/pet/life.ts';
import type { Context } from '../../context.ts';
import { Document } from '../../storage/document.ts';
import { present } from './present.ts';
import { PETS, type Kept, type Saved } from './saved.ts';

/** Timers stand still while the computer sleeps, so a long one would be slow to notice the morning. */
const LONGEST_WAIT_MS = 15_000;
/** A timer later than this was not merely held up: the computer slept, or its clock was set forward. */
const SLEEP_MS = 5000;
const SAVE_EVERY_MS = 30_000;

const turnedHungry = (before: Kept | undefined, { life }: Kept): boolean =>
  before !== undefined && before.life.pet.state !== 'hungry' && life.pet.state === 'hungry';

/** Holds the pets and keeps their time. The player's changes are written at once; ticks now and then. */
export class Keeper {
  private readonly document: Document<Saved>;
  private current: Saved;
  private timer?: NodeJS.Timeout;
  private dueAt = 0;
  private saveTriedAt: number;

  constructor(private readonly context: Context) {
    this.document = new Document(context.data, PETS);
    this.current = this.document.value;
    this.saveTriedAt = context.now();
    this.current = this.livedUntil(this.saveTriedAt, true);
    this.schedule();
    context.stopping.addEventListener('abort', () => this.stop());
  }

  /** The pets as of now. */
  catchUp(): Kept[] {
    const now = this.context.now();
    const before = this.current.pets;
    this.replace(this.livedUntil(now, now > this.dueAt + SLEEP_MS));
    const { pets } = this.current;
    if (pets.some(({ life }, index) => life.age !== before[index].life.age)) this.announce();
    return pets;
  }

  announce(): void {
    this.context.desktop.tell('pets', present(this.current.pets));
  }

  /** Throws a Refusal, and keeps the pets as they were, unless the change reached the disk. */
  change(revise: (pets: Kept[]) => Kept[]): Kept[] {
    const pets = revise(this.catchUp());
    const saved = { at: this.current.at, pets };
    this.document.write(saved);
    this.replace(saved);
    return pets;
  }

  private livedUntil(now: number, asleep: boolean): Saved {
    const { at, pets } = this.current;
    return { at: now, pets: pets.map((kept) => ({ ...kept, life: passTime(kept.life, now - at, asleep) })) };
  }

  private replace(next: Saved): void {
    const before = this.current.pets;
    this.current = next;
    this.schedule();
    for (const kept of next.pets.filter(({ notify, life }) => notify && life.pace === 'companion' && !life.paused)) {
      const earlier = before.find(({ id }) => id === kept.id);
      if (turnedHungry(earlier, kept)) {
        this.context.desktop.notify(`${kept.life.pet.name} is hungry`, 'The bowl is empty. Open Dicehall to fill it.');
      }
    }
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const soonest = Math.min(...this.current.pets.map(({ life }) => msToNextTick(life)));
    if (soonest === Infinity || this.context.stopping.aborted) return;
    const wait = Math.min(soonest, LONGEST_WAIT_MS);
    this.dueAt = this.current.at + wait;
    this.timer = setTimeout(() => this.wake(), wait).unref();
  }

  private wake(): void {
    const pets = this.catchUp();
    const saved = this.document.value;
    const changed = pets.some(({ life }, index) => !isSameCondition(life.pet, saved.pets[index].life.pet));
    const clockWentBack = this.current.at < saved.at;
    if ((changed || clockWentBack) && Math.abs(this.current.at - this.saveTriedAt) >= SAVE_EVERY_MS) this.saveTicks();
  }

  /** Unwritten ticks are no loss worth troubling the player with. */
  private saveTicks(): void {
    this.saveTriedAt = this.current.at;
    this.context.data.attempt(() => this.document.write(this.current));
  }

  private stop(): void {
    clearTimeout(this.timer);
    const saved = this.document.value;
    const ticked = this.current.pets.some(({ life }, index) => life.age !== saved.pets[index].life.age);
    if (ticked || this.current.at < saved.at) this.saveTicks();
  }
}
