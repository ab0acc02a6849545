/** Fails once `signal` is aborted. */
export function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const giveUp = () => {
      clearTimeout(timer);
      reject(signal.reason as Error);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener("abort", giveUp);
      resolve();
    }, milliseconds);
    signal.addEventListener("abort", giveUp, { once: true });
  });
}

/**
 * Runs `work` for ever, but not in a hidden tab. It gives the milliseconds from its start to its
 * next, which also waits until the page has been drawn.
 */
export async function repeat(signal: AbortSignal, work: () => Promise<number>): Promise<never> {
  for (;;) {
    const started = performance.now();
    const period = await work();
    await new Promise(requestAnimationFrame);
    await sleep(period - (performance.now() - started), signal);
  }
}

/** Gives a function that runs `work`, or if that is running, runs it once more afterwards. */
export function coalesced(work: () => Promise<void>, fail: (error: unknown) => void): () => void {
  let wanted = 0;
  const run = async () => {
    while (wanted > 0) {
      const served = wanted;
      await work().catch(fail);
      wanted -= served;
    }
  };
  return () => {
    if (++wanted === 1) void run();
  };
}
