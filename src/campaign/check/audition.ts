import { type Limits, limitKinds, resolveLimits } from '../../core/limits.ts';
import type { History } from '../../history/history.ts';
import { type Feature, lacksOf } from '../../scenario/features.ts';
import { childIdsOf, type Program, type Repertoire, TOP_ID } from '../../scenario/generate/repertoire.ts';
import type { Scenario, ScriptedCall } from '../../scenario/schema.ts';
import type { Engine } from '../../sim/engine.ts';
import type { Target } from '../../world/target.ts';
import { REPLAY_SEED } from '../setup.ts';
import { trial } from '../trial.ts';

/** By agent, the calls of each of its turns. */
type Scripts = Record<string, ScriptedCall[][]>;

const MOST_OPERATIONS = 120;
const TOOL = { tool: 'search' };
const FOLLOW_UPS: [Feature, ScriptedCall][] = [
  ['resume', { resume: 'first' }],
  ['wait', { wait: 'first' }],
  ['send', { send: 'first' }],
  ['cancel', { cancel: 'first' }],
  ['list', { list: true }],
];

const scenarioOf = (target: Target, scripts: Scripts): Scenario => ({
  name: 'audition',
  agents: [TOP_ID, ...childIdsOf(target)].map((id) => ({
    id,
    script: (Object.hasOwn(scripts, id) ? (scripts[id] ?? []) : []).map((calls) => ({ calls })),
  })),
});

/** The limits whose promise changes with the scenario's. */
function limitsFollowedBy(target: Target): (keyof Limits)[] {
  const usual = resolveLimits();
  const promised = target.promises(usual);
  return (Object.keys(limitKinds) as (keyof Limits)[]).filter((limit) => {
    const other = limitKinds[limit] === 'ratio' ? 0.5 : (usual[limit] ?? 0) + 1;
    return target.promises({ ...usual, [limit]: other })[limit] !== promised[limit];
  });
}

/** A child that calls a tool for ever, if any child has one. */
export function endlessLoop(repertoire: Repertoire): Scenario | undefined {
  const id = childIdsOf(repertoire).find((child) => !repertoire.toolless?.includes(child));
  if (id === undefined) return undefined;
  const agents: Scenario['agents'] = [
    { id: TOP_ID, script: [{ calls: [{ delegate: id }] }] },
    { id, script: [{ takes: 100, repeat: 'forever', calls: [TOOL] }] },
  ];
  return { name: 'generated', agents };
}

async function learn(engine: Engine, target: Target): Promise<Repertoire> {
  const options = { seed: REPLAY_SEED, maxOperations: MOST_OPERATIONS };
  const play = async (scenario: Scenario): Promise<History> =>
    (await trial(engine, scenario, target, options, () => false)).history;
  const can = async (scripts: Scripts): Promise<boolean> => {
    const { unsupported, inconclusive, capped } = await play(scenarioOf(target, scripts));
    // What cannot be judged is still generated, so that the search says why.
    return unsupported === null || (inconclusive !== null && !capped);
  };
  const [anyId] = childIdsOf({}) as [string];
  let { roles } = target;
  for (const role of target.contract ? [] : (target.roles ?? [])) {
    // A player that only children can reach plays whatever they ask for, and needs no agent of its own.
    const isBelow = await can({ [TOP_ID]: [[{ delegate: anyId }]], [anyId]: [[{ delegate: role }]] });
    if (isBelow && !(await can({ [TOP_ID]: [[{ delegate: role }]] })))
      roles = roles?.filter((each) => each !== role);
  }
  const ids = childIdsOf({ roles });
  const first = { delegate: ids[0], as: 'first' };

  const lacks = lacksOf(target);
  for (const [feature, call] of FOLLOW_UPS)
    if (!lacks.includes(feature) && !(await can({ [TOP_ID]: [[first], [call]] }))) lacks.push(feature);

  const toolless = (await can({ [TOP_ID]: [[TOOL]] })) ? [] : [TOP_ID];
  for (const id of ids)
    if (!(await can({ [TOP_ID]: [[{ delegate: id }]], [id]: [[TOOL]] }))) toolless.push(id);

  const repertoire = { lacks, roles, toolless };
  if (target.contract === 'core') return repertoire;

  const nests: Program['nests'][number][] = [];
  for (const parent of ids) {
    for (const child of ids.filter((id) => id !== parent)) {
      const scripts = {
        [TOP_ID]: [[{ delegate: parent }]],
        [parent]: [[{ delegate: child }]],
        [child]: toolless.includes(child) ? [] : [[TOOL]],
      };
      if (await can(scripts)) nests.push([parent, child]);
    }
  }
  const followUps = FOLLOW_UPS.flatMap(([feature, call]) => (lacks.includes(feature) ? [] : [[call]]));
  let followsUpBelow = followUps.length > 0;
  for (const [parent, child] of nests)
    followsUpBelow &&= await can({
      [TOP_ID]: [[{ delegate: parent }]],
      [parent]: [[{ ...first, delegate: child }], ...followUps],
    });
  // One tool that starts a child whatever the name cannot be asked for an agent that does not exist.
  const madeUp = await play(scenarioOf(target, { [TOP_ID]: [[{ delegate: 'nobody' }]] }));
  const follows = limitsFollowedBy(target);
  const promises = Object.entries(target.promises(resolveLimits()));
  const loop = follows.includes('maxModelCalls') ? undefined : endlessLoop(repertoire);
  const program: Program = {
    follows,
    promised: Object.fromEntries(promises.filter(([limit]) => !follows.includes(limit as keyof Limits))),
    nests,
    followsUpBelow,
    streams: (await play(scenarioOf(target, { [TOP_ID]: [[first]] }))).modelCalls.every(
      ({ streamed }) => streamed,
    ),
    parallel: await can({ [TOP_ID]: [[first, { delegate: ids[1] }]] }),
    madeUpNames: (madeUp.unsupported ?? madeUp.inconclusive) === null && madeUp.legs.length === 0,
    endsLoops: !(loop && (await play(loop)).capped),
  };
  return { ...repertoire, program };
}

const learnt = new WeakMap<Target, Repertoire>();

/**
 * What a target can play, learnt once from a few tiny scenarios. They depend on no seed, so every worker and
 * shard learns the same.
 */
export async function repertoireOf(engine: Engine, target: Target): Promise<Repertoire> {
  const repertoire = learnt.get(target) ?? (await learn(engine, target));
  learnt.set(target, repertoire);
  return repertoire;
}
