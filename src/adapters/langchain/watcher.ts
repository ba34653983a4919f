import { BaseCallbackHandler, type HandleLLMNewTokenCallbackFields } from '@langchain/core/callbacks/base';
import type { AIMessageChunk } from '@langchain/core/messages';
import type { LLMResult } from '@langchain/core/outputs';
import type { ModelRequest } from '../../core/ports/model.ts';
import { reasoningOf } from './dialect.ts';

export interface WrittenCall {
  id?: string;
  name: string;
  args: string;
}

/** What a reply's message does not show. */
export interface Seen {
  /** Where a streamed reply's finish marker is. */
  info?: Record<string, unknown>;
  /** Each streamed call as the model wrote it. The framework completes arguments that break off. */
  calls: Map<unknown, WrittenCall>;
}

interface Watched extends Seen {
  update: ModelRequest['update'];
  runId?: string;
  ended?: Promise<void>;
  end?(): void;
}

/** Middleware sees only a model call's result. Its chunks and its real end show in callbacks. */
export class ModelWatcher extends BaseCallbackHandler {
  name = 'handback';
  override awaitHandlers = true;
  readonly lc_prefer_streaming: boolean;
  private current: Watched | undefined;

  constructor(streaming: boolean) {
    super();
    this.lc_prefer_streaming = streaming;
  }

  /** At an abort the framework returns at once, but the core must know when the model has really stopped. */
  async watch<T>(update: Watched['update'], call: () => T): Promise<[Awaited<T>, Seen]> {
    const watched: Watched = { update, calls: new Map() };
    this.current = watched;
    try {
      return [await call(), watched];
    } finally {
      await watched.ended;
      this.current = undefined;
    }
  }

  override handleChatModelStart(_model: unknown, _messages: unknown, runId: string): void {
    const { current } = this;
    if (!current || current.runId) return;
    current.runId = runId;
    current.ended = new Promise((resolve) => {
      current.end = resolve;
    });
  }

  override handleLLMNewToken(
    token: string,
    _index: unknown,
    runId: string,
    _parentRunId?: string,
    _tags?: string[],
    { chunk }: HandleLLMNewTokenCallbackFields = {},
  ): void {
    if (this.current?.runId !== runId) return;
    const message = chunk && 'message' in chunk ? chunk.message : undefined;
    const { update, calls } = this.current;
    if (!message) return update({ text: token });
    const pieces = (message as AIMessageChunk).tool_call_chunks ?? [];
    for (const { index, id, name, args } of pieces) {
      const call = calls.get(index ?? id) ?? { name: '', args: '' };
      calls.set(index ?? id, {
        id: call.id || id,
        name: call.name || (name ?? ''),
        args: call.args + (args ?? ''),
      });
    }
    update({
      text: message.text,
      reasoning: reasoningOf(message),
      arguments: pieces.map(({ args }) => args).join(''),
    });
  }

  override handleLLMEnd({ generations }: LLMResult, runId: string): void {
    if (this.current?.runId !== runId) return;
    this.current.info = generations[0]?.[0]?.generationInfo;
    this.current.end?.();
  }

  override handleLLMError(_error: unknown, runId: string): void {
    if (this.current?.runId === runId) this.current.end?.();
  }
}
