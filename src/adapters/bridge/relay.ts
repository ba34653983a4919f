/** Streams what `produce` emits. It runs at its own pace, so a slow reader never looks like a silent model. */
export function relay<T>(produce: (emit: (value: T) => void) => Promise<unknown>): ReadableStream<T> {
  let reading = true;
  return new ReadableStream<T>({
    async start(controller) {
      await produce((value) => reading && controller.enqueue(value));
      if (reading) controller.close();
    },
    cancel() {
      reading = false;
    },
  });
}

/** Hands a run's stream to the user's function, if there is one. A reader that fails changes nothing. */
export async function show<T>(
  reader: boolean | ((stream: T) => unknown) | undefined,
  stream: T,
): Promise<void> {
  try {
    if (typeof reader === 'function') await reader(stream);
  } catch {}
}
