import type { ReactiveControllerHost } from 'lit';

/** Runs `start` while an element is on the page. `start` gives the function that stops it. */
export function whileConnected(host: ReactiveControllerHost, start: () => () => void): void {
  let stop: (() => void) | undefined;
  host.addController({ hostConnected: () => void (stop = start()), hostDisconnected: () => stop?.() });
}

/** A value that several elements show. */
export class Store<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const listener of [...this.listeners]) listener(value);
  }

  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Renders `host` again on every change. */
  watch(host: ReactiveControllerHost): this {
    whileConnected(host, () => this.subscribe(() => host.requestUpdate()));
    return this;
  }
}
