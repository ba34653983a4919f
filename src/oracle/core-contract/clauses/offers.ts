import { formatTime } from '../../../history/clock.ts';
import type { Call, ModelCall } from '../../../history/history.ts';
import type { Exchange } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

type Spec = Exchange['tools'][number];

interface Schema {
  type?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** The core's own tools: the arguments that each needs, and the type of each that it takes. */
const TOOLS = new Map<string, [needs: string, takes: Record<string, string>]>([
  [
    'delegate_to_agent',
    [
      'agent,task',
      { agent: 'string', task: 'string', context: 'string', max_llm_calls: 'integer', resume: 'string' },
    ],
  ],
  ['list_sub_threads', ['', { offset: 'integer' }]],
  [
    'wait_for_sub_thread',
    ['sub_thread_id', { sub_thread_id: 'string', offset: 'integer', earlier: 'boolean' }],
  ],
  ['send_to_sub_thread', ['sub_thread_id,message', { sub_thread_id: 'string', message: 'string' }]],
  ['cancel_sub_thread', ['sub_thread_id', { sub_thread_id: 'string' }]],
  ['read_result', ['id', { id: 'string', offset: 'integer' }]],
]);

const DELEGATION_TOOLS = [...TOOLS.keys()].slice(0, -1);

/** Most specs are the same objects in every run. */
const sound = new WeakSet<Spec>();

function isSound(spec: Spec): boolean {
  if (sound.has(spec)) return true;
  const { type, properties = {}, required }: Schema = spec.parameters ?? {};
  // An agent's own tool may be named read_result, and the core's then takes a longer name.
  const isOwn = spec.name === 'read_result' && required === undefined;
  const [needs, takes] = (!isOwn && TOOLS.get(spec.name.replace(/_cut$/, ''))) || [];
  if (type !== 'object' || typeof spec.description !== 'string') return false;
  // The scripted tools have no description.
  if (!takes) return spec.description === '';
  const isDescribed = (name: string): boolean =>
    properties[name]?.type === takes[name] && !!properties[name]?.description;
  const holds =
    spec.description !== '' && required?.join() === needs && Object.keys(takes).every(isDescribed);
  if (holds && spec.name !== 'delegate_to_agent') sound.add(spec);
  return holds;
}

function falseOffer(facts: Facts, turn: ModelCall, tools: readonly Spec[]): string | undefined {
  const unsound = tools.find((spec) => !isSound(spec));
  if (unsound) return `was offered ${unsound.name} with no word on what it does or takes`;
  const delegates = [...facts.delegatesOf(facts.actorOf(turn))].filter(
    (id) => !facts.wasRemoved(id, turn.began),
  );
  const offered = tools.filter(({ name }) => DELEGATION_TOOLS.includes(name));
  const [intro, ...rows] =
    offered.find(({ name }) => name === 'delegate_to_agent')?.description.split('\n- ') ?? [];
  if (offered.length !== (rows.length > 0 ? DELEGATION_TOOLS.length : 0))
    return 'was offered the wrong delegation tools';
  // The agent of other conversations on the same core is in no scenario.
  const listed = rows.filter((id) => id !== 'neighbour');
  const isRight =
    intro !== '' && listed.length === delegates.length && listed.every((id) => delegates.includes(id));
  return isRight ? undefined : 'was not told just which agents it could use';
}

/** A model can make only the calls that it is offered, and a script's calls stand for those of a model. */
function unoffered({ history }: Facts, turn: ModelCall, { tools, calls }: Exchange): string | undefined {
  const absent = calls.find(({ name }, index) => {
    const { kind, reads, missing } = history.calls[turn.calls[index] ?? -1] as Call;
    return kind === 'tool' && !reads && !missing && !tools.some((spec) => spec.name === name);
  });
  return absent && `was not offered its tool ${absent.name}`;
}

export function offersReader(tools: readonly Spec[]): boolean {
  const last = tools.at(-1);
  return last !== undefined && /^read_result(_cut)?$/.test(last.name) && last.description !== '';
}

/** `read_result` is offered while a result is cut, and not to an agent that has nothing to read on in. */
function falseReader(
  { history }: Facts,
  turn: ModelCall,
  before: ModelCall | undefined,
  { tools }: Exchange,
): string | undefined {
  if (history.contextWindow) return undefined;
  const isOffered = offersReader(tools);
  const isCut = ({ shown, kind, reads }: Call): boolean =>
    kind === 'tool' && !reads && !!shown && shown.text.includes('[Cut');
  if (isOffered)
    return history.calls.some(({ shown }) => shown?.text.includes('[Cut')) || history.crashes.length > 0
      ? undefined
      : 'was offered read_result for nothing';
  const isNeeded = before?.calls.some((id) => isCut(history.calls[id] as Call));
  return isNeeded && !turn.wrapUp && history.crashes.length === 0
    ? 'was shown a cut result, and no tool to read on with'
    : undefined;
}

const wasIgnored = ({ history }: Facts, { id, round }: ModelCall): boolean =>
  history.modelCalls.some((turn) => turn.outcome === 'ignored' && turn.round === round && turn.id < id);

/** Each request offers the tools that its agent may use, and says what each does and takes. */
export function badOffer(facts: Facts): Verdict | undefined {
  const exchanges = facts.history.verbatim?.exchanges ?? [];
  for (const { modelCalls } of exchanges.length > 0 ? facts.allWork : []) {
    for (const [index, turn] of modelCalls.entries()) {
      const exchange = exchanges[turn.id] as Exchange;
      // A framework rewrites the specs.
      if (turn.viaClient) continue;
      // A model that calls tools which are off is offered none.
      if (turn.wrapUp && exchange.tools.length === 0 && wasIgnored(facts, turn)) continue;
      const before = modelCalls[index - 1];
      const isNew = exchange.tools !== exchanges[before?.id ?? -1]?.tools;
      const problem =
        (isNew ? falseOffer(facts, turn, exchange.tools) : undefined) ??
        unoffered(facts, turn, exchange) ??
        falseReader(facts, turn, before, exchange);
      const { ms } = turn.began;
      if (problem) return fail(ms, undefined, `At ${formatTime(ms)} ${turn.agent} ${problem}.`);
    }
  }
  return undefined;
}
