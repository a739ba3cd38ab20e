import { Task } from '@lit/task';
import { customElement } from 'lit/decorators.js';
import { plural } from '../../../../engine/core/words.ts';
import { request } from '../../../ui/bridge.ts';
import { firstPaint } from '../../../ui/first-paint.ts';
import { chosenPlayer, localTime } from '../../../ui/players/chosen-player.ts';
import { settings } from '../../../ui/settings.ts';
import { View } from '../../../ui/view.ts';

/** How today's training stands, for the home screen. */
@customElement('dh-pig-training-status')
export class TrainingStatus extends View {
  private readonly today = new Task(this, {
    args: () => [chosenPlayer()],
    task: ([player]) => firstPaint.then(() => request('pig.training', { player, ...localTime() })),
  });

  constructor() {
    super();
    settings.watch(this);
  }

  override render(): string {
    const { value } = this.today;
    if (!value || value.streak + value.answers.length === 0) return 'Roll or hold?';
    const left = value.left === 0 ? 'has done today’s five' : `has ${plural(value.left, 'position')} left today`;
    return `${chosenPlayer()} ${left}${value.streak > 0 ? `, and a streak of ${plural(value.streak, 'day')}` : ''}.`;
  }
}
