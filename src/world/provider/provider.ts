import type { Usage } from '../../core/ports/model.ts';
import { wellFormed } from '../../core/text.ts';
import type { Call, ModelCall, ModelFault, ModelOutcome } from '../../history/history.ts';
import type { Turn } from '../../scenario/schema.ts';
import { dead, type Process } from '../host/process.ts';
import { mark, markText, STOCK_ANSWER } from '../markers.ts';
import { holdsEarlierRun, LEFT_OVER } from '../rehearsal/left-over.ts';
import type { Stage } from '../stage.ts';
import type { ProviderReply, ProviderRequest } from '../target.ts';
import { BLANK, beat } from './beats.ts';
import { callerOf } from './caller.ts';
import { issueCalls } from './calls.ts';
import { rawReply, tooLongIn } from './dialects.ts';
import { connectionReset, type Failure, ProviderError } from './failure.ts';
import {
  blockedRequest,
  holdsRefusedFile,
  malformedReply,
  otherRejection,
  refusedFile,
  unreadableArguments,
  withUnwantedCall,
} from './model-function.ts';
import { Reader } from './reading.ts';
import { type Request, recordRequest } from './request.ts';
import { answerSideCall } from './side-call.ts';
import { turnTokens } from './tokens.ts';

const DEFAULT_TURN_MS = 1_000;

interface Content {
  text: string;
  reasoning: string;
}

interface Effect {
  /** Left out: the call never ends. */
  outcome?: ModelOutcome;
  /** The provider answers with this error, in place of any stream. */
  status?: Failure;
  /** What the host's model function throws. */
  thrown?(stage: Stage): unknown;
  /** A stream sends the turn's text and reasoning at once. */
  opens?: true;
  /** A stream sends nothing more. */
  silent?: true;
}

const effects: Record<ModelFault, Effect> = {
  hang: { silent: true },
  stall: { opens: true, silent: true },
  blanks: { opens: true },
  'keep-alive': { opens: true },
  error: { outcome: 'error', status: 'error' },
  'rate-limit': { outcome: 'rate-limit', status: 'rate-limit' },
  overloaded: { outcome: 'error', status: 'overloaded' },
  quota: { outcome: 'error', status: 'quota' },
  'stream-error': { outcome: 'error', opens: true },
  reset: { outcome: 'error', opens: true },
  cut: { outcome: 'cut' },
  'cut-calls': { outcome: 'cut' },
  empty: { outcome: 'empty' },
  filtered: { outcome: 'filtered' },
  malformed: { outcome: 'error' },
  unreadable: { outcome: 'error', thrown: unreadableArguments },
  blocked: { outcome: 'filtered', thrown: blockedRequest },
  rejected: { outcome: 'error', thrown: otherRejection },
  'refused-file': { outcome: 'error', thrown: refusedFile },
};

function contentOf(stage: Stage, modelCall: ModelCall, turn: Turn, mustSpeak: boolean): Content {
  const { id } = modelCall;
  const { says = '', thinks, size, forges } = turn;
  const words =
    forges === undefined ? says : `${says || 'I have looked.'}${stage.forgeries.write(modelCall, forges)}`;
  const given = words.trim() || size ? markText('text', id, words, size) : '';
  return {
    text: given || (mustSpeak ? `${mark('text', id)} ${STOCK_ANSWER}` : ''),
    reasoning: thinks?.trim() ? markText('reasoning', id, thinks) : '',
  };
}

/** The core called the model itself, with no client between them. */
const isOfCore = ({ target }: Stage, { viaClient }: ModelCall): boolean =>
  target.verbatim === true && !viaClient;

/** The fault that strikes this attempt at a turn. */
function faultOf(stage: Stage, { modelCall, turn, index, owner }: Request): ModelFault | undefined {
  const { fault, times = fault === 'quota' ? Infinity : 1 } = turn;
  // With its tools off, a reply has no arguments to read.
  if (fault === 'unreadable' && modelCall.wrapUp) return undefined;
  const strikes = fault && stage.counts.faults.next(`${owner} ${index}`) <= times;
  if (stage.history.calls[modelCall.leg ?? -1]?.launch?.outcome === 'die') return 'hang';
  if (!strikes) return undefined;
  stage.struck.add(turn);
  return fault;
}

/** A provider that keeps a broken call to itself ends the reply there. The model gets it right the next time. */
function isMalformed(
  stage: Stage,
  { modelCall, planned, owner }: Request,
  request: ProviderRequest,
): boolean {
  return (
    request.brokenCalls === 'withheld' &&
    planned.some(({ scripted }) => scripted.arguments) &&
    stage.counts.faults.next(`${owner} malformed ${modelCall.turn}`) === 1
  );
}

/** Lets a turn take its time, and then gives its reply or its error. */
function perform(
  process: Process,
  recorded: Request,
  request: ProviderRequest,
  resolve: (reply: ProviderReply) => void,
  reject: (error: unknown) => void,
): void {
  const { stage } = process;
  const { modelCall, turn, planned, owner, ignoresChoice } = recorded;
  const { streamed, viaClient, inputTokens } = modelCall;
  const { signal, update } = request;
  const scripted = holdsRefusedFile(stage, request.messages) ? 'refused-file' : faultOf(stage, recorded);
  const malformed = !scripted && isMalformed(stage, recorded, request);
  const fault = malformed ? 'cut' : scripted;
  const answers = planned.length === 0;
  const effect = fault ? effects[fault] : { outcome: answers ? ('answer' as const) : ('calls' as const) };
  const { outcome, status, opens, silent, thrown }: Effect = effect;
  if (fault) modelCall.fault = fault;
  else if (turn.trickles && !answers) modelCall.trickles = true;
  modelCall.endless ||= !outcome;

  const send = (content: Content): void => {
    if (!modelCall.aborted) {
      modelCall.text = wellFormed(content.text);
      modelCall.sentReasoning = content.reasoning !== '';
    }
    if (streamed) update?.(content);
  };
  const finish = (): void => {
    modelCall.outcome = outcome ?? null;
    if (status) return reject(new ProviderError(status));
    if (thrown) return reject(thrown(stage));
    if (fault === 'malformed') return resolve(malformedReply(stage, modelCall));
    if (ignoresChoice && modelCall.leg === null) {
      modelCall.outcome = 'ignored';
      // Only the built-in loop knows such words from an answer.
      const leadsIn = modelCall.id % 2 === 1 && !stage.scenario.agents[0]?.runner;
      return resolve(withUnwantedCall({ text: leadsIn ? 'Let me look once more.' : '', finished: true }));
    }
    if (fault === 'reset') return reject(connectionReset(streamed));
    if (fault === 'stream-error') return reject(new ProviderError(streamed ? fault : 'error'));
    const isWhole = !fault || fault === 'cut';
    const said = fault === 'empty' ? { thinks: turn.thinks } : turn;
    const content = contentOf(stage, modelCall, said, answers && isWhole);
    if (answers && isWhole && request.shape) {
      content.text = request.shape(content.text, stage.counts.shapes.next('') - 1);
      modelCall.shaped = !fault;
      // JSON that ran out of tokens does not parse.
      if (fault) content.text = content.text.slice(0, -2);
    }
    if (fault !== 'empty' || content.reasoning) send(content);
    // Blanks go on the wire, but are no words of the turn.
    if (fault === 'empty' && turn.says && !turn.says.trim()) {
      content.text = turn.says;
      if (streamed) update?.({ text: turn.says });
    }
    const hasCalls = !answers && (!fault || (fault === 'cut-calls' && request.brokenCalls !== 'withheld'));
    const toolCalls = hasCalls ? issueCalls(stage, modelCall, planned, request) : [];
    // A stream that is cut on its way never comes to its usage.
    const dropped = streamed && scripted === 'cut';
    let usage: Usage | undefined;
    if (!dropped) {
      modelCall.outputTokens = turnTokens(content.text, content.reasoning, toolCalls);
      usage = { inputTokens, outputTokens: modelCall.outputTokens };
    }
    const finished = !fault || fault === 'empty';
    const filtered = fault === 'filtered';
    const { text, reasoning } = content;
    const reply = { text, reasoning, toolCalls, finished, filtered, usage, malformed };
    if (outcome === 'answer' && modelCall.leg === null) process.noteSuccess({ turn: modelCall.id }, signal);
    if (ignoresChoice) return resolve(withUnwantedCall(reply));
    const isRaw = isOfCore(stage, modelCall) && modelCall.id % 4 === 3;
    const exchange = stage.history.verbatim?.exchanges[modelCall.id];
    if (isRaw && exchange) exchange.isSigned = true;
    resolve(
      isRaw
        ? rawReply(
            reply,
            modelCall.id,
            modelCall.calls.map((id) => stage.history.calls[id] as Call),
          )
        : reply,
    );
  };

  const actor = stage.nameOf(modelCall.leg);
  const beats = streamed && !silent && !(viaClient && status);
  const stopBeating = beats ? beat(process, modelCall, update) : undefined;
  const plan = {
    takesMs: outcome ? (turn.takes ?? DEFAULT_TURN_MS) : null,
    task: owner,
    key: `${actor}/turn ${stage.counts.turns.next(actor)}`,
    signal,
    fixed: modelCall.poll,
    ignoresCancel: turn.ignoresCancel,
    dropped: request.dropped,
  };
  process.perform(modelCall, plan, (how) => {
    stopBeating?.();
    if (how === 'done') return finish();
    if (process.recording) modelCall.outcome = how;
    reject(how === 'aborted' ? signal?.reason : dead);
  });
  if (!opens || !streamed || modelCall.ended) return;
  send(contentOf(stage, modelCall, turn, false));
  if (fault === 'blanks') update?.(BLANK);
}

/** A request that is too long is refused before the model sees it, so the script has no say. */
function refuse(
  process: Process,
  { modelCall, owner }: Request,
  signal: AbortSignal | undefined,
  reject: (error: unknown) => void,
): void {
  const excess = { tokens: modelCall.inputTokens, most: process.stage.history.contextWindow as number };
  process.perform(modelCall, { takesMs: 0, task: owner, key: 'refusal', signal, fixed: true }, (how) => {
    if (process.recording) modelCall.outcome = how === 'done' ? 'too-long' : how;
    if (how !== 'done') return reject(how === 'aborted' ? signal?.reason : dead);
    // Where the task cannot fit, the error's words come to stand in a result.
    const inOtherWords = modelCall.taskFits && isOfCore(process.stage, modelCall) && tooLongIn(modelCall.id);
    reject(inOtherWords || new ProviderError('too-long', excess));
  });
}

/** The scripted model. */
export function createProvider(
  process: Process,
): (request: ProviderRequest, streamed: boolean, viaClient: boolean) => Promise<ProviderReply> {
  const { stage } = process;
  const reader = new Reader(stage);
  return (sent, streamed, viaClient) =>
    new Promise((resolve, reject) => {
      if (!process.alive) return reject(dead);
      const request = stage.batches.parted(sent);
      // No client sends a request whose signal is already aborted.
      if (viaClient && request.signal?.aborted) return reject(request.signal.reason);
      const reading = reader.read(request);
      if (reading.turns.length === 0 && holdsEarlierRun(stage, request.messages))
        return stage.cannotJudge(`${LEFT_OVER} A request held messages from another run.`);
      const caller = callerOf(stage, reading, request);
      if (!caller) return resolve(answerSideCall(process, request, streamed));
      const recorded = recordRequest(stage, caller, reading, request, { streamed, viaClient });
      if (typeof recorded === 'string') stage.cannotJudge(recorded);
      else if (recorded.modelCall.taskFits !== undefined) refuse(process, recorded, request.signal, reject);
      else perform(process, recorded, request, resolve, reject);
    });
}
