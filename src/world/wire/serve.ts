import { ProviderError } from '../provider/failure.ts';
import type { ProviderReply, World } from '../target.ts';
import type { OddIds } from './rules/pairing.ts';
import { structureOf } from './structured.ts';
import { type Answer, type Content, type Exchange, piecesOf, type Wire } from './wire.ts';

const RETRY_AFTER_SECONDS = '2';

const NO_ANSWER_TOOL =
  'The model must call a tool, and none is known to take its answer. Name that tool `submit`, `done` or `final_answer`.';

/** Where a reply goes, whatever carries it. */
export interface Outlet {
  /** Aborts when the client has lost interest. Whether the request then ends is up to the script. */
  readonly signal: AbortSignal;
  /** Resolves if the client closes the response before its end. */
  readonly dropped: Promise<void>;
  json(status: number, body: unknown, headers?: Record<string, string>): void;
  /** Sends server-sent events, and with the first of them the headers. */
  write(events: string): void;
  end(): void;
  fail(error: unknown): void;
}

function answerOf(reply: ProviderReply): Answer {
  const { text = '', reasoning = '', toolCalls = [], finished, filtered, malformed, usage } = reply;
  const ending = filtered ? 'filtered' : malformed ? 'malformed' : finished ? 'stop' : 'length';
  return { text, reasoning, toolCalls, ending, inputTokens: 0, outputTokens: 0, ...usage };
}

/** Puts a request to the scripted model, and its reply on the connection. */
export async function serve(
  world: Pick<World, 'provider' | 'cannotJudge'>,
  wire: Wire,
  exchange: Exchange,
  connection: Outlet,
  odd: OddIds,
): Promise<void> {
  const { instructions, messages, tools, streaming, brokenCalls } = exchange;
  const structure = structureOf(exchange);
  const sent: Content = { text: '', reasoning: '' };
  let opened = false;

  function events(delta: Partial<Content>): string {
    let events = opened ? '' : exchange.open();
    opened = true;
    for (const kind of ['reasoning', 'text'] as const) {
      if (!delta[kind]) continue;
      const pieces = kind === 'text' ? piecesOf(delta[kind]) : [delta[kind]];
      for (const piece of pieces) events += exchange.delta(kind, piece);
      sent[kind] += delta[kind];
    }
    return events;
  }

  function update(delta: Partial<Content> = {}): void {
    // Text that may yet become the input of a tool is held back.
    if (streaming)
      connection.write(events(structure?.viaTool ? { ...delta, text: '' } : delta) || exchange.heartbeat());
  }

  try {
    const reply = await world.provider(
      {
        instructions,
        messages,
        tools,
        toolChoice: exchange.toolChoice === 'none' ? 'none' : 'auto',
        brokenCalls,
        shape: structure?.shape,
        signal: connection.signal,
        dropped: connection.dropped,
        update,
      },
      streaming,
    );
    const answer = answerOf(structure?.deliver(reply) ?? reply);
    if (
      exchange.toolChoice === 'required' &&
      answer.text.trim() &&
      reply.finished &&
      answer.toolCalls.length === 0
    )
      return world.cannotJudge(NO_ANSWER_TOOL);
    odd.note(answer.toolCalls);
    if (!streaming) return connection.json(200, exchange.json(answer));
    const rest = {
      text: answer.text.slice(sent.text.length),
      reasoning: answer.reasoning.slice(sent.reasoning.length),
    };
    // A reply that has no usage to report was cut on its way, and has no finish marker either.
    connection.write(events(rest) + (reply.finished || reply.usage ? exchange.close(answer) : ''));
    connection.end();
  } catch (error) {
    if (!(error instanceof ProviderError)) return connection.fail(error);
    if (error.failure === 'stream-error') {
      connection.write(events({}) + exchange.fail(error));
      return connection.end();
    }
    const { status, body } = wire.error(error);
    connection.json(
      status,
      body,
      error.failure === 'rate-limit' ? { 'retry-after': RETRY_AFTER_SECONDS } : undefined,
    );
  }
}
