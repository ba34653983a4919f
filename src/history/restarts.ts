import type { Call, History, Moment } from './history.ts';

/**
 * A call that waited for a person when its host went away is put to the next host. Returns a call for each host
 * that asked, so that each is judged as one wait.
 */
export function splitAtRestarts({ crashes, drains, listenerStops = [] }: History, call: Call): Call[] {
  const { asks, issued } = call;
  if (!asks || crashes.length + drains.length === 0) return [call];
  const restarts = crashes.concat(drains.flatMap(({ ended }) => ended ?? []));
  const starts = [issued];
  // A listener may stop the next host's round before it has come to ask.
  const last = call.results.at(-1)?.at;
  const stops = listenerStops
    .map(({ at }) => at)
    .filter(({ ms, step }) => ms === last?.ms && step < last.step);
  for (const began of [...asks.map((ask) => ask.began), ...stops]) {
    const since = starts.at(-1) as Moment;
    if (restarts.some(({ step }) => step > since.step && step < began.step)) starts.push(began);
  }
  if (starts.length === 1) return [call];
  return starts.map((start, index) => {
    const isOwn = (at: Moment | undefined): boolean =>
      at !== undefined && at.step >= start.step && at.step < (starts[index + 1]?.step ?? Infinity);
    const results = call.results.filter(({ at }) => isOwn(at));
    return {
      ...call,
      issued: start,
      asks: asks.filter(({ began }) => isOwn(began)),
      runs: call.runs.filter(({ began }) => isOwn(began)),
      results,
      shown: isOwn(call.shown?.at) ? call.shown : null,
      // Its own result has taken the place of what stood in for one.
      standIn: isOwn(call.standIn?.at) && !results[0] ? call.standIn : null,
      lost: results[0] ? null : (crashes.find(isOwn) ?? null),
    };
  });
}
