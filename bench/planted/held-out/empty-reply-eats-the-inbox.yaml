about: The inbox is emptied before the reply is known to be a turn, so an outcome that was shown to an empty reply is lost.
file: work/turn.ts
replace: |-
  transcript.shorten(occasion.shortening);
    const toolCalls = occasion.toolChoice === 'none' ? [] : reply.toolCalls;
    const taken = toolCalls === reply.toolCalls ? reply : { ...reply, toolCalls };
    if (isEmptyTurn({ text, toolCalls }) && !reply.withheld) {
      // What it cost a tree must outlast a crash. Its notices stay in the inbox.
      if (work.thread.parent)
        transcript.addTurn([], [], { role: 'assistant', text: '', reasoning: '', toolCalls }, reply.usage);
      return taken;
    }
    const message: AssistantMessage = { role: 'assistant', text, reasoning, toolCalls };
    if (native !== undefined && toolCalls.length === reply.toolCalls.length) message.native = native;
    transcript.addTurn(notices, shown, message, reply.usage);
    inbox.commit(shown);
with: |-
  transcript.shorten(occasion.shortening);
    inbox.commit(shown);
    const toolCalls = occasion.toolChoice === 'none' ? [] : reply.toolCalls;
    const taken = toolCalls === reply.toolCalls ? reply : { ...reply, toolCalls };
    if (isEmptyTurn({ text, toolCalls }) && !reply.withheld) {
      // What it cost a tree must outlast a crash.
      if (work.thread.parent)
        transcript.addTurn([], [], { role: 'assistant', text: '', reasoning: '', toolCalls }, reply.usage);
      return taken;
    }
    const message: AssistantMessage = { role: 'assistant', text, reasoning, toolCalls };
    if (native !== undefined && toolCalls.length === reply.toolCalls.length) message.native = native;
    transcript.addTurn(notices, shown, message, reply.usage);
witness:
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - takes: 1s
        - fault: empty
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 2m, do: prompt }, { at: 3m, do: prompt }]
  expect: { rounds: [{ outcome: answered }, { outcome: failed }, { outcome: answered, delivered: [job] }] }
