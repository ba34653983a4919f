import { randomUUID } from 'node:crypto';
import { type Conversation, createConversation } from './conversation.ts';
import { notify } from './events.ts';
import { guards } from './guards.ts';
import type { CoreOptions } from './options.ts';
import { createRuntime, type Runtime, type Scope } from './runtime.ts';
import { type Stored, TOP_THREAD } from './store.ts';
import { Thread } from './thread.ts';
import { after } from './time.ts';

export interface Core {
  /** Starts a conversation or, given the id of one in the store, recovers it. No round starts by itself. */
  open(conversationId?: string): Promise<Conversation>;
}

/** A store that cannot be read fails the opening: carrying on as if it were empty would overwrite it. */
function read({ store, limits }: Runtime, conversationId: string): Stored | Promise<Stored> {
  const reading = store.read(conversationId);
  if (!(reading instanceof Promise)) return reading;
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new Error(`The store was not read within ${limits.startTimeout} ms.`));
    const timer = after(limits.startTimeout, late);
    reading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function assembleCore(runtime: Runtime, onEvent: CoreOptions['onEvent']): Core {
  const openIds = new Set<string>();
  return {
    async open(givenId) {
      const conversationId = givenId ?? randomUUID();
      if (openIds.has(conversationId)) throw new Error(`The conversation ${conversationId} is already open.`);
      const scope: Scope = {
        conversationId,
        runtime,
        children: new Map(),
        abandonedCalls: new Set(),
        emit: (event) => notify(onEvent, event, conversationId),
      };
      const top = new Thread(TOP_THREAD, runtime.top, scope, null);
      openIds.add(conversationId);
      try {
        const stored = givenId === undefined ? undefined : await read(runtime, givenId);
        if (stored?.records.length || stored?.damaged.length) runtime.guards.recover(top, stored);
      } catch (error) {
        openIds.delete(conversationId);
        throw error;
      }
      return createConversation(top, () => openIds.delete(conversationId));
    },
  };
}

/** Builds the delegation core, or throws an `OptionError` that names the bad option. */
export function createCore(options: CoreOptions): Core {
  return assembleCore(createRuntime(options, guards), options.onEvent);
}
