// A host for the crash test. `run N` dies at its Nth step, and `restart N...` takes those conversations up again.
import { appendFileSync } from 'node:fs';
import { createCore, diskStore } from 'handback/core';

const [mode, ...ids] = process.argv.slice(2);
const disk = diskStore('store');
const WORKERS = ['quick', 'slow'];
const turn = (...toolCalls) => ({ toolCalls, finished: true });
const headersIn = (messages) =>
  messages
    .filter(({ text }) => text.startsWith('{"status"'))
    .map(({ text }) => JSON.parse(text.split('\n')[0]));

/** Resumes what was interrupted, and starts what has left nothing to resume. */
function lead({ messages }) {
  const toolCalls = WORKERS.flatMap((agent) => {
    const last = headersIn(messages).findLast((header) => header.agent === agent);
    // A start that was unconfirmed at the crash, and of which no outcome followed, never happened.
    const neverStarted = mode === 'restart' && last?.status === 'start_unconfirmed';
    if (last && last.status !== 'failed' && !neverStarted) return [];
    const resume = last?.resumable ? last.childId : undefined;
    return { id: '', name: 'delegate_to_agent', input: { agent, task: 'Work.', resume } };
  });
  return toolCalls.length > 0 ? turn(...toolCalls) : { text: 'Done.', finished: true };
}

async function serve(id) {
  let steps = 0;
  const step = (fact) => {
    appendFileSync(`${id}.${mode}.log`, `${fact}\n`);
    if (mode === 'run' && ++steps === Number(id)) process.kill(process.pid, 'SIGKILL');
  };
  const waiting = new Map();
  const event = (name) => new Promise((resolve) => waiting.set(name, resolve));
  const later = (name) => mode === 'run' && event(name);
  const slowsTurn = Promise.all([later('round:ended lead'), later('delegate:agent_completed quick')]);
  const slowEnded = later('delegate:agent_completed slow');

  const worker = async ({ agent, messages }) => {
    step(`model ${agent}`);
    // The slow one is handed over, and ends between two rounds.
    if (agent === 'slow') await slowsTurn;
    const done = messages.filter(({ role }) => role === 'assistant').length;
    if (done >= 2) return { text: `The answer of ${agent}.`, finished: true };
    return turn({ id: '', name: 'pay', input: `${agent} ${done}` });
  };
  const tools = { pay: { run: (input) => step(`paid ${input}`) } };
  const core = createCore({
    top: 'lead',
    agents: { lead: { model: { streaming: false, call: lead } }, quick: { tools }, slow: { tools } },
    model: { streaming: false, call: worker },
    limits: { storeTimeout: null, maxWait: mode === 'run' ? 20 : null },
    store: {
      read: disk.read,
      async write(conversationId, record) {
        const name = `${record.agent} ${record.sequence} ${record.entry.type}`;
        step(`writing ${name}`);
        await disk.write(conversationId, record);
        step(`wrote ${name}`);
      },
    },
    onEvent({ type, agent }) {
      if (/^store:|agent_completed/.test(type)) step(`${type} ${agent}`);
      waiting.get(`${type} ${agent}`)?.();
    },
  });

  const conversation = await core.open(id);
  await conversation.prompt('Go.');
  await slowEnded;
  await conversation.prompt('News?');
  await conversation.close();
  console.log(JSON.stringify({ id, messages: conversation.messages }));
}

await Promise.all(ids.map(serve));
