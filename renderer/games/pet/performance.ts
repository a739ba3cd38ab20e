// What a pet does for a moment, when it is touched or has news to show. None of it changes the pet.
import type { ReactiveControllerHost } from 'lit';
import type { Milestone, Stage, Trick } from '../../../engine/pet/growth.ts';
import { tempo } from '../../ui/motion.ts';
import { playSound, type Sound } from '../../ui/sound.ts';
import type { Pose } from './art/faces.ts';
import { TRICK_NAMES } from './companion/names.ts';

export interface Act {
  pose: Pose;
  /** Follows the pet's name. */
  doing: string;
  ms: number;
  sound?: Sound;
  /** The age at which it is drawn, if not its own. */
  stage?: Stage;
  /** Follows the pet's name, across the room. */
  banner?: string;
}

export const STROKE: Act[] = [{ pose: 'stroked', doing: 'purrs', ms: 1800, sound: 'heal' }];

export const FETCH: Act[] = [
  { pose: 'chasing', doing: 'runs after the ball', ms: 1200, sound: 'swing' },
  { pose: 'fetched', doing: 'brings the ball back', ms: 1500, sound: 'gain' },
];

export const REFUSE: Act[] = [{ pose: 'refusing', doing: 'is too hungry to play', ms: 1800, sound: 'miss' }];

export const trickAct = (trick: Trick): Act => ({
  pose: trick,
  doing: TRICK_NAMES[trick].doing,
  ms: 3000,
  sound: 'boost',
});

function growUp(from: Stage, to: Stage): Act[] {
  return [
    { pose: 'growing', stage: from, doing: 'feels something happening', ms: 1600, sound: 'spell' },
    { pose: 'grown', stage: to, doing: 'has grown', banner: `is a ${to} now!`, ms: 3000, sound: 'level' },
  ];
}

export function milestoneActs(milestone: Milestone): Act[] {
  if (milestone === 'youngster') return growUp('baby', milestone);
  if (milestone === 'grown-up') return growUp('youngster', milestone);
  return [{ ...trickAct(milestone), banner: `learned a trick: ${TRICK_NAMES[milestone].name}!`, sound: 'level' }];
}

/** Plays acts one after another. */
export class Performance {
  /** The first is showing. */
  private acts: Act[] = [];
  private timer?: number;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController({ hostDisconnected: () => this.play([]) });
  }

  get act(): Act | undefined {
    return this.acts.at(0);
  }

  /** In place of whatever is showing. */
  play(acts: Act[]): void {
    clearTimeout(this.timer);
    this.acts = acts;
    this.host.requestUpdate();
    const { act } = this;
    if (!act) return;
    if (act.sound) playSound(act.sound);
    this.timer = window.setTimeout(() => this.play(acts.slice(1)), act.ms * (tempo() || 1));
  }
}
