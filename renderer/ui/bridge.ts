import type { InputOf, OutputOf } from '../../engine/core/task.ts';
import type { GameId, TypesOf } from '../../engine/games.ts';
import type { Bridge, CallInput, CallName, CallOutput } from '../../preload/contract.ts';
import { toast } from './toasts.ts';

const bridge = (window as unknown as { dicehall: Bridge }).dicehall;

/** Gives the Result, for a caller that shows the problem itself. */
export const { call, drop, listen } = bridge;

/** Gives the value, or throws an Error with main's message. */
export async function request<Name extends CallName>(name: Name, input: CallInput<Name>): Promise<CallOutput<Name>> {
  const result = await call(name, input);
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Gives the value, or shows the problem and gives undefined. A stale message is only a double click. */
export async function attempt<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallOutput<Name> | undefined> {
  const result = await call(name, input);
  if (result.ok) return result.value;
  if (result.error.code !== 'stale') toast(result.error.message, { problem: true });
  return undefined;
}

type Queries<Id extends GameId> = TypesOf<Id>['queries'];

/** Asks a game one of its quick questions. It throws as `request` does. */
export function query<Id extends GameId, Name extends keyof Queries<Id> & string>(
  game: Id,
  name: Name,
  input: InputOf<Queries<Id>[Name]>,
): Promise<OutputOf<Queries<Id>[Name]>> {
  return request('game.query', { game, name, input }) as Promise<OutputOf<Queries<Id>[Name]>>;
}

export async function copyText(text: string, what: string): Promise<void> {
  if ((await attempt('app.copy', { text })) === null) toast(`${what} copied.`);
}
