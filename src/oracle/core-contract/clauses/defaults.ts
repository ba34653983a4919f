import type { History } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

type Limits = History['scenarioLimits'];

const MINUTE_MS = 60_000;

/** The defaults as docs/bounds.md gives them. */
const documented = ({ firstUpdateTimeout }: Limits): Record<keyof Limits, number | null | undefined> => ({
  roundCap: 30 * MINUTE_MS,
  handOverReserve: firstUpdateTimeout ?? 5 * MINUTE_MS,
  maxWait: null,
  startTimeout: MINUTE_MS,
  storeTimeout: 5_000,
  maxModelCalls: 300,
  budgetCeiling: undefined,
  budgetWarnRatio: 0.8,
  firstUpdateTimeout: 5 * MINUTE_MS,
  requestTimeout: 10 * MINUTE_MS,
  thinkTimeout: 60 * MINUTE_MS,
  toolTimeout: 10 * MINUTE_MS,
  approvalTimeout: 60 * MINUTE_MS,
  timeout: 240 * MINUTE_MS,
  maxTreeModelCalls: 3_000,
  maxTreeTokens: null,
  maxTreeChildren: 100,
  maxRoundChildren: 50,
  maxDepth: 2,
  maxConcurrentModelCalls: null,
  maxConcurrentTools: 32,
  maxResultChars: 20_000,
});

/** A limit that is not set has its documented default. Every other clause takes the core's word for those. */
export function falseDefault({ history: { scenarioLimits, verbatim } }: Facts): Verdict | undefined {
  if (!verbatim) return undefined;
  for (const [name, due] of Object.entries(documented(scenarioLimits))) {
    const value = scenarioLimits[name as keyof Limits];
    if (value !== due && !verbatim.givenLimits.includes(name))
      return fail(0, undefined, `The default of ${name} was ${value}, and not ${due}.`);
  }
  return undefined;
}
