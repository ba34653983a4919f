import type { FrameworkName } from '../history/history.ts';

/** How each framework names the things that a fix needs. */
interface Terms {
  passSignal: string;
  checkEnd: string;
  stepLimit: string;
  catchError: string;
  endWork: string;
  abandon: string;
  clearTimer: string;
  leftBehind: string;
}

const general: Terms = {
  passSignal: "pass the round's signal on to each child, and from there to its model calls and tools",
  checkEnd: 'check that the child ended with a whole answer that is not blank',
  stepLimit: "a limit on each child's model calls",
  catchError: "catch it in the tool, and return it as that call's result",
  endWork: 'make it abort a signal',
  abandon:
    'A `Promise.race`, a failing `Promise.all` or a missing `await` usually leaves the child behind: abort it when you stop waiting.',
  clearTimer: 'call `clearTimeout` in a `finally`',
  leftBehind:
    'A promise usually has no `catch`, or an interval or listener no clean-up: handle the one, and end the other in a `finally`.',
};

const langGraph: Terms = {
  ...general,
  passSignal:
    "pass the tool's `config`, which holds the `signal`, on to the child's `invoke`, inside `AsyncLocalStorageProviderSingleton.runWithConfig({}, ...)` if it has a signal of its own",
  checkEnd: "check the last message's text and its `response_metadata.finish_reason`",
  stepLimit: '`modelCallLimitMiddleware` or `recursionLimit`',
  catchError: 'catch it in the tool or in a `wrapToolCall` middleware, and return an error `ToolMessage`',
};

const terms: Record<FrameworkName, Terms> = {
  'ai-sdk': {
    ...general,
    passSignal: 'pass `abortSignal` on from `execute` to the child',
    checkEnd: "check that the child's `finishReason` is `'stop'` and its `text` is not blank",
    stepLimit: '`stopWhen: isStepCount(n)`',
  },
  python: {
    ...general,
    passSignal:
      'await each child in a task that is cancelled with its caller, since nothing can cancel a thread',
    endWork: 'wrap the child in `asyncio.timeout`',
    abandon:
      'A failing `asyncio.gather`, an `asyncio.wait` or a thread usually leaves the child behind: cancel it when you stop waiting, as a `TaskGroup` does.',
    clearTimer: 'cancel its task or timer in a `finally`',
    leftBehind:
      'A task that loops, such as a heartbeat, usually outlives its work, or a task fails with nobody awaiting it: cancel and await it in a `finally`.',
  },
  'openai-agents': {
    ...general,
    passSignal: "pass `details.signal` on from `execute` to the child's `run`",
    checkEnd:
      "check `finalOutput` and the last response's `status`, in `execute` or a `customOutputExtractor`",
    stepLimit: '`maxTurns`',
    catchError:
      "leave the tool's `errorFunction` on, and set `toolNotFoundBehavior: 'return_error_to_model'`",
  },
  deepagents: langGraph,
  langgraph: langGraph,
  mastra: {
    ...general,
    passSignal: "pass `abortSignal` on from the tool's context to the child",
    checkEnd:
      "check that the child's `finishReason` is `'stop'` and `steps.at(-1).text` is not blank, since `text` joins all steps",
    stepLimit: '`maxSteps`',
  },
};

/** The usual cause and fix of each kind of failure. The manual has a section under each name. */
const advice = {
  'crossed-result': () =>
    'Calls that run at once usually share a variable, a queue or a key: keep each result local to its own call.',
  'forged-result': () =>
    "A child's text is usually pasted into its frame as it is: fence it so that it cannot end the fence, and say that it is not from the user.",
  'second-result': () => 'A retry or a listener usually adds the result again: give each call exactly one.',
  'invalid-request': () =>
    'The transcript or a tool definition is usually built by hand: change what the reason names, and answer every tool call before anything else is added.',
  'no-progress': ({ endWork }) =>
    `Any chunk usually counts as a sign of life: count only real content, or give each child a timeout and ${endWork}.`,
  hang: () =>
    'A tool or a child usually has no time limit, or a promise is settled only on success: give each a timeout, and settle on every path.',
  'missed-bound': ({ endWork, passSignal }) =>
    `The timer usually ends only the wait and not the work: ${endWork}, and ${passSignal}.`,
  'idle-wait': () =>
    'The code usually waits for a timer, or for work that ignores its cancel: return as soon as the child has ended or been stopped.',
  'false-success': ({ checkEnd }) =>
    `The child's text is usually passed on unchecked, or its error swallowed: ${checkEnd}, and otherwise report a failure.`,
  'false-failure': () =>
    'The limit is usually checked before the reply: take an answer on the last allowed call for an answer. If the result only sounds like a failure, give the target a `claim`.',
  'false-answer': () =>
    "The top agent's last text is usually returned unchecked: throw, or tell the user, unless it is a whole answer.",
  'false-progress': () =>
    "A job's state is usually updated only when it succeeds: update it however it ends.",
  'false-list': () =>
    'A child that has ended is usually taken to have succeeded: list a child as completed only if it answered.',
  'hidden-children': () =>
    "A child's answer usually cancels its own children in silence: wait for them, or say in its result that they were cut off.",
  'emptied-value': () =>
    '`JSON.stringify` usually turned a Map, a Set or an Error into `{}`: put the value into words or plain data first.',
  'lost-arguments': () =>
    "Arguments that do not parse are usually replaced by `{}`: do not run the tool, and return the error as that call's result.",
  'false-resumable': () =>
    'The claim is usually made too early: say that a child is resumable only once it has ended and its transcript is stored.',
  'forgetful-resume': () =>
    'The transcript is usually stored only at the end: store each turn and result as it comes.',
  'futile-resume': () =>
    'Every failed child is usually called resumable: count the legs in a row that made no progress, and stop offering after a few.',
  'cut-while-waiting': () =>
    'The wait for a child usually does not know the deadline of its round: end it early enough to leave the top agent a turn, and declare that time as `handOverReserve`.',
  'missed-reserve': () =>
    "The child's deadline usually counts from its own start: count it from the start of the round.",
  'no-last-turn': () =>
    "The limit usually just ends the top agent's run: before that, give it one turn with its tools off, so that it can answer.",
  overspend: ({ stepLimit }) =>
    `A retry usually starts the count again, or the promise is lower than the real limit: set ${stepLimit}, count retries against it, and promise what that allows. If too many tools or model calls ran at once, put them through a queue. If a result was too long, cut it.`,
  runaway: ({ stepLimit }) =>
    `Nothing bounds the agent: set ${stepLimit}, bound retries, depth and children too, and declare them in \`promises\`.`,
  'ignored-stop': ({ passSignal }) => `The stop usually does not reach the child: ${passSignal}.`,
  'abandoned-child': ({ abandon }) => abandon,
  'repeated-effect': () =>
    'A retry usually runs the whole child or the whole round again: retry only the model request that failed, and keep the transcript.',
  'second-copy': () =>
    'A retry or a resume usually starts without ending the first run: wait for that to end, and keep an answer that it gave.',
  'second-owner': () =>
    'The host usually takes no claim, or acts without checking that it still has one: claim a conversation before reading it, and have a write confirmed just before each effect.',
  'forgotten-answer': () =>
    'The answer is usually returned while its write is in flight: wait for the store, or tell the user that it is not stored.',
  'lost-in-deploy': () =>
    'The shutdown usually cancels its children, or the next host does not start them again: pause each between two steps, and carry it on when the conversation is opened.',
  'lost-answer': () =>
    "The tool usually returns something else, such as a fixed text or the wrong message: return the child's last message, or a summary that a model made of it.",
  'cut-answer': () =>
    'The answer is usually shortened in silence: say in the result that it was truncated, or promise `maxResultChars`.',
  'cut-result': () =>
    "A tool's result is usually shortened in silence: say that it was cut, and how to read on.",
  'lost-report': () =>
    'Only the last message is usually returned: add what the child wrote before it, or say that there is more and how to read it.',
  'unread-answer': () =>
    "One failure usually takes the whole turn with it, or nothing collects the outcome: keep each child's answer until its parent has read it. If a tool of yours waits for children, name it in `background`.",
  'untold-outcome': () =>
    'An outcome is usually marked as told too soon, or only successes are told: mark it once a round that was shown it has been saved.',
  'stranded-outcome': () =>
    'The host is usually told only when the child ends, while a round may still be running: tell it again when that round ends.',
  'lost-context': () =>
    'The oldest messages are usually dropped whatever they hold: keep the task, the ids of running children and all answers that are unread.',
  'cut-task': () =>
    "A title or a preview is usually passed on in its place: give the child the whole task, and put any limit on its length in the tool's schema.",
  'lost-message': () =>
    'A filter or a rebuilt transcript usually drops it: pass the request, and each message that was accepted, on to the child.',
  'unapproved-effect': () =>
    'A child usually lacks the setting that its parent has, or the host goes on without waiting for the answer: mark the tool itself, in every agent that has it.',
  'repeated-request': () =>
    'The host usually asks again each time that the run pauses: keep each decision by the id of its call.',
  'unfinished-call': () =>
    'The arguments of a cut reply are usually repaired and run: run no call of a reply that did not finish.',
  'unseen-request': () =>
    "A child's pause for approval is usually taken for its end: pass its request up to the host, and run the child on with the answer.",
  'ignored-approval': () =>
    "The run is usually not taken on after the answer, or a timeout counts the person's time: resume it from where it paused, and declare `approvalTimeout` in `promises`.",
  'refused-delegation': () =>
    'A lock or a shared agent usually turns a second call away: queue it or give each call its own agent, or declare the limit in `promises`.',
  'refused-tool': () =>
    'The model is usually offered a tool that its loop cannot find: look each call up among the very tools that were offered.',
  'context-full': () =>
    "The provider's refusal is usually taken for any other error: bound each tool result, and when the context is full, shorten the oldest messages and ask again.",
  'lost-round': ({ catchError }) =>
    `An error of a child or a tool is usually thrown into the top agent: ${catchError}. If a cap of yours ended the round, declare it as \`roundCap\`. If no tool ran, the framework may have given up on a call with broken arguments or a repeated id.`,
  'killed-child': ({ stepLimit }) =>
    `A timeout, ${stepLimit} or a sibling's failure usually stops it: stop only the child at fault, and declare each bound in \`promises\`, the framework's defaults too. If its result holds an error of your own code or client, such as from parsing a call's arguments, make that the result of the one call.`,
  'missed-retry': () =>
    "The client's retries are usually off, or a status is missing from your own: try a 429, a 500 and a 529 again after a pause.",
  'killed-by-delay': () =>
    'The clock usually runs on while the child waits for a slot or the host is frozen: stop it for that time.',
  'killed-tool': () =>
    "A timeout that was not declared usually stops it, or the failure of a call beside it: declare `toolTimeout` in `promises`, and make each tool's error that call's result.",
  'left-behind': ({ leftBehind }) => leftBehind,
  'left-timer': ({ clearTimer }) =>
    `A timeout is usually not cleared when the work ends first: ${clearTimer}.`,
  'core-contract': () =>
    "The target declares the contract of the core, and did something that the core promises not to: look for a timeout of an agent's own, or at what was changed in the core or its runner.",
} satisfies Record<string, (terms: Terms) => string>;

export type FailureKind = keyof typeof advice;

export const failureKinds = Object.keys(advice) as FailureKind[];

export const adviceOn = (kind: FailureKind, framework: FrameworkName | undefined): string =>
  advice[kind]((framework && terms[framework]) ?? general);
