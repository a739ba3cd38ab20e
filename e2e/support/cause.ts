// Checks that nothing on screen tells a result before its die has landed or its blow has struck.
import type { Locator } from '@playwright/test';
import { expect, type Hall } from './app.ts';

interface Frame {
  cause: string;
  log: string;
  results: string[];
  isMoving: boolean;
}

/** Runs in the page. It notes what is shown at every frame and every change of cause, until the queue has played. */
function film([board, log, ...results]: Element[]) {
  const inside = (node: Node): Node[] => [
    node,
    ...[...node.childNodes, (node as Element).shadowRoot].flatMap((child) => (child ? inside(child) : [])),
  ];
  const textOf = (node: Node) =>
    inside(node)
      .map((part) => (part instanceof Text ? part.data : ''))
      .join('');
  const isMotion = (motion: Animation) =>
    motion.playState === 'running' && motion.effect?.getTiming().iterations !== Infinity;
  const frames: Frame[] = [];
  const note = () =>
    frames.push({
      cause: board.getAttribute('data-cause') ?? '',
      log: textOf(log),
      results: results.map(textOf),
      isMoving: inside(board).some((part) => part instanceof ShadowRoot && part.getAnimations().some(isMotion)),
    });
  const reel = new Promise((resolve) => {
    const observer = new MutationObserver(() => setTimeout(note));
    observer.observe(board, { attributes: true });
    (function everyFrame() {
      note();
      if (board.ariaBusy === 'true' || !frames.some(({ cause }) => cause))
        return void requestAnimationFrame(everyFrame);
      observer.disconnect();
      resolve(frames);
    })();
  });
  Object.assign(window, { reel });
}

/**
 * Call it in a match, with animation on and nothing playing. `act` must lead to an event that has causes. Each of `results` is
 * an element that stays on the page, such as a score or the odds; none may change until the first such event has landed.
 * With `from`, it is the first event to have a cause of that name. Gives the causes' names in the order that they were shown.
 */
export async function expectCauseBeforeEffect(
  hall: Hall,
  act: () => Promise<unknown>,
  results: Locator[],
  from?: string,
) {
  const { page } = hall;
  const board = page.locator('dh-match [data-cause]');
  await expect(board).toHaveAttribute('aria-busy', 'false');
  const watched = await Promise.all([board, page.getByRole('log'), ...results].map((part) => part.elementHandle()));
  await page.evaluate(film, watched as never);
  await act();
  const frames = (await page.evaluate('reel')) as Frame[];

  const first = frames.findIndex(({ cause }) => (from ? cause === from : cause));
  const landing = frames.findIndex(({ cause }, index) => index > first && !cause);
  const inTheAir = frames.slice(first, landing);
  expect(
    inTheAir.some(({ isMoving }) => isMoving),
    'the cause is seen to move',
  ).toBe(true);
  for (const frame of inTheAir) {
    expect(frame.results, `the results during "${frame.cause}"`).toEqual(frames[0].results);
    expect(frame.log, `the log during "${frame.cause}"`).toBe(inTheAir[0].log);
  }
  expect(frames[landing].log, 'the log once it has landed').not.toBe(inTheAir[0].log);
  expect(frames.at(-1)!.results, 'the results in the end').not.toEqual(frames[0].results);
  return frames.map(({ cause }) => cause).filter((cause, index, all) => cause && cause !== all[index - 1]);
}
