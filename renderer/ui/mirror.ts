import type { Result } from '../../engine/core/result.ts';
import type { CallInput, CallName, CallOutput } from '../../preload/contract.ts';
import { attempt, call } from './bridge.ts';
import { Store } from './store.ts';

/** The calls that answer with a `T`. */
type Giving<T> = { [Name in CallName]: CallOutput<Name> extends T ? Name : never }[CallName];

/** A copy of data that main owns, kept current by the answers to the calls that change it. */
export class Mirror<T> extends Store<T> {
  /** Shows any problem as a toast. Gives whether the change was made. */
  async change<Name extends Giving<T>>(name: Name, input: CallInput<Name>): Promise<boolean> {
    const value = await attempt(name, input);
    if (value !== undefined) this.set(value as T);
    return value !== undefined;
  }

  /** For a caller that shows the problem itself. */
  async call<Name extends Giving<T>>(name: Name, input: CallInput<Name>): Promise<Result<CallOutput<Name>>> {
    const result = await call(name, input);
    if (result.ok) this.set(result.value as T);
    return result;
  }

  /** For a form: gives the problem's message, or '' once the change is made. */
  async submit<Name extends Giving<T>>(name: Name, input: CallInput<Name>): Promise<string> {
    const result = await this.call(name, input);
    return result.ok ? '' : result.error.message;
  }
}
