import { isDeepStrictEqual } from 'node:util';
import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import type { Exchange } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

type Prompt = NonNullable<Exchange['messages']>[number] & { role: 'user' };

const promptIn = ({ history }: Facts, { id }: ModelCall, round: string): Prompt | undefined =>
  history.verbatim?.exchanges[id]?.messages?.find(
    (message): message is Prompt => message.role === 'user' && message.text.startsWith(`[hb:p${round}]`),
  );

/** What is wrong with one round's files in a request, given the top agent's earlier requests. */
function falseCopy(facts: Facts, turn: ModelCall, earlier: ModelCall[], round: string): string | false {
  const { history, storage } = facts;
  const prompt = promptIn(facts, turn, round);
  if (!prompt) return false;
  const held = earlier.filter((each) => promptIn(facts, each, round)?.files);
  const mayBeLost = storage.lostWrites(null, turn.began);
  const isRefusal = ({ fault, outcome, aborted }: ModelCall): boolean =>
    fault === 'refused-file' && outcome === 'error' && !aborted;
  const isNew = mayBeLost || !held.some(isCommitted);
  if (prompt.files) {
    if (isNew && held.some(isRefusal) && !mayBeLost) return 'held files that the provider had refused';
    return (
      !isDeepStrictEqual(prompt.files, history.verbatim?.files?.[Number(round)]) && 'had changed the files'
    );
  }
  const wasRefused = isNew && earlier.some((each) => isRefusal(each) && (each.round ?? 0) >= Number(round));
  const wasTooLong = earlier.some(({ outcome }) => outcome === 'too-long');
  const isTold =
    (wasRefused && /refused.*files/.test(prompt.text)) || (wasTooLong && /too long|to fit/.test(prompt.text));
  return !isTold && 'had lost the files';
}

/** A prompt's files reach the model in every request, until the provider refuses them. The prompt then says so. */
export function falseFiles(facts: Facts): Verdict | undefined {
  const { verbatim, modelCalls } = facts.history;
  if (!verbatim?.files) return undefined;
  const turns = modelCalls.filter(({ leg }) => leg === null);
  for (const [round, files] of Object.entries(verbatim.files)) {
    for (const [index, turn] of files.length > 0 ? turns.entries() : []) {
      const problem = falseCopy(facts, turn, turns.slice(0, index), round);
      const { ms } = turn.began;
      if (problem)
        return fail(
          ms,
          undefined,
          `At ${formatTime(ms)} a request ${problem} of round ${Number(round) + 1}.`,
        );
    }
  }
  return undefined;
}
