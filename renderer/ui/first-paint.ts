/**
 * The first paint needs a moment of main. A call that makes it load the games, or read a long History, waits for this.
 */
export const firstPaint: Promise<unknown> = new Promise((resolve) =>
  new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }),
);
