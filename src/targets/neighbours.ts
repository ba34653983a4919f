import type { Conversation } from '../core/conversation.ts';
import type { Core } from '../core/core.ts';
import type { CoreOptions } from '../core/options.ts';
import { inProcessLauncher } from '../core/ports/launcher.ts';
import type { Runner } from '../core/ports/runner.ts';
import { memoryStore, type Store } from '../core/ports/store.ts';
import { delegationTools } from '../core/tools/specs.ts';
import { comeBack } from './come-back.ts';

const AGENT = 'neighbour';

const isNeighbour = (conversationId: string): boolean => conversationId.startsWith(AGENT);

const delegating: Runner = {
  async run({ task, callTool }) {
    return (await callTool({ id: '', name: delegationTools.delegate, input: { agent: AGENT, task } })).text;
  },
};

/** Other conversations on the core under test. Each has a child for a while, and is then stopped and closed. */
export class Neighbours {
  /** How the conversation under test has disturbed them. */
  readonly complaints: string[] = [];
  private readonly open = new Set<Conversation>();
  /** The ids of those whose child has begun to run. */
  private readonly started = new Set<string>();
  private mayLaunch = true;
  private visits = 0;

  /** The same options, with an agent, a store and a launcher for the neighbours. The world hears nothing of them. */
  admit(options: Required<Omit<CoreOptions, 'model' | 'shorten'>>): CoreOptions {
    const { agents, store, launcher, onEvent } = options;
    this.mayLaunch = launcher.hasContext?.(AGENT) !== false && !agents[options.top]?.delegates;
    const own = memoryStore();
    const storeOf = (id: string): Store => (isNeighbour(id) ? own : store);
    const run: Runner['run'] = ({ signal, conversationId }) => {
      this.started.add(conversationId);
      return new Promise((resolve) => signal.addEventListener('abort', () => resolve('')));
    };
    return {
      ...options,
      agents: { ...agents, [AGENT]: { runner: { run } } },
      store: {
        claim: store.claim && ((id, onLost) => storeOf(id).claim?.(id, onLost)),
        read: (id, thread) => storeOf(id).read(id, thread),
        write: (id, record) => storeOf(id).write(id, record),
        release: (id) => storeOf(id).release?.(id),
      },
      launcher: {
        ...launcher,
        launch: (launch, report) =>
          (isNeighbour(launch.conversationId) ? inProcessLauncher : launcher).launch(launch, report),
      },
      onEvent: (event, id) => (isNeighbour(id) ? undefined : onEvent(event, id)),
    };
  }

  async visit(core: Core, over: Promise<void>): Promise<void> {
    const conversation = await core.open(`${AGENT} ${++this.visits}`);
    this.open.add(conversation);
    conversation.prompt('Wait.', { runner: delegating }).catch(() => {});
    await over;
    if (!this.open.delete(conversation)) return;
    const states = conversation.children().map(({ agent, state }) => `${agent} ${state}`);
    if (states.some((state) => state !== `${AGENT} running` && state !== `${AGENT} timed_out`))
      this.complaints.push(
        `Another conversation on the same core found its children as: ${states.join(', ')}.`,
      );
    if (this.mayLaunch && !this.started.has(conversation.id))
      this.complaints.push('The child of another conversation on the same core never ran.');
    if (this.visits % 2 === 0) {
      const hang = 'Another conversation on the same core hung once it was closed.';
      this.complaints.push(hang);
      const problems = await comeBack(core, conversation);
      this.complaints.splice(this.complaints.indexOf(hang), 1);
      this.complaints.push(...problems.map((problem) => `Another conversation on the same core ${problem}.`));
      return;
    }
    conversation.stop();
    await conversation.close();
  }

  closeAll(): void {
    for (const conversation of this.open) {
      conversation.stop();
      conversation.close();
    }
    this.open.clear();
  }
}
