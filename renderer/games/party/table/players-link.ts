// Carries the board from the game master's window to the players'. Main only opens that window.
import type { Settings } from '../../../../preload/calls/settings.ts';
import type { Scene } from '../battle/stage.ts';

export interface Showing {
  scene: Scene;
  heading: string;
  animation: Settings['animation'];
}

/** `wanted` comes from a players' window that has just opened, and null means that no battle is on the table. */
export type Message = Showing | null | 'wanted';

export function openLink(hear: (message: Message) => void): { send(message: Message): void; close(): void } {
  const channel = new BroadcastChannel('party-players');
  channel.addEventListener('message', ({ data }: MessageEvent<Message>) => hear(data));
  return { send: (message) => channel.postMessage(message), close: () => channel.close() };
}
