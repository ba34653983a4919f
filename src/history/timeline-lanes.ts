import type { History } from './history.ts';
import type { Lane } from './timeline.ts';

/** How many like children get a lane each. The rest share one. */
const OWN_LANES = 8;

interface Branch {
  lane: Lane;
  children: number[];
  below: Branch[];
}

/** The lanes, still empty, and the place among them of each child that ran. */
export function layOutLanes(
  history: History,
  named: ReadonlySet<string>,
): { lanes: Lane[]; laneOfChild: Map<number, number> } {
  const lanes: Lane[] = [];
  const laneOfChild = new Map<number, number>();
  const pending = [growTree(history, named)];
  for (let branch = pending.pop(); branch; branch = pending.pop()) {
    if (branch.children.length > 1) branch.lane.count = branch.children.length;
    for (const child of branch.children) laneOfChild.set(child, lanes.length);
    lanes.push(branch.lane);
    for (const next of branch.below.toReversed()) pending.push(next);
  }
  return { lanes, laneOfChild };
}

function growTree({ agents, calls, legs }: History, named: ReadonlySet<string>): Branch {
  const top: Branch = { lane: { agent: agents[0]?.id ?? '', depth: 0, spans: [] }, children: [], below: [] };
  const singledOut = new Set(calls.filter((call) => named.has(call.name)).map((call) => call.child));
  const branchOfLeg = new Map<number | null, Branch>();
  const branchOfChild = new Map<number, Branch>();
  const alike = new Map<string, Branch[]>();

  for (const { call, child, agent, closings } of legs) {
    let branch = branchOfChild.get(child);
    if (!branch) {
      const asker = calls[child];
      const parent = branchOfLeg.get(asker?.leg ?? null) ?? top;
      const depth = parent.lane.depth + 1;
      const likeness = `${depth} ${closings[0]?.status} ${asker?.results[0]?.claim.status} ${agent}`;
      const peers = singledOut.has(child) ? [] : (alike.get(likeness) ?? []);
      branch = peers[OWN_LANES];
      if (!branch) {
        branch = { lane: { agent, call: asker?.name ?? '', depth, spans: [] }, children: [], below: [] };
        parent.below.push(branch);
        peers.push(branch);
        if (!singledOut.has(child)) alike.set(likeness, peers);
      }
      branch.children.push(child);
      branchOfChild.set(child, branch);
    }
    branchOfLeg.set(call, branch);
  }
  return top;
}
