import type { Agent, Scenario, Turn } from '../schema.ts';
import { type AddChild, type Wait, writeDelegations, writeTool } from './calls.ts';
import { Cast, type Role } from './cast.ts';
import { budgetOf, coreCallWriter, hostOf, isCoreCall, unknownIds } from './core-calls.ts';
import { joinLegs } from './legs.ts';
import type { Run } from './runs.ts';
import { type CallWriter, turnsOf } from './turns.ts';

interface Scripts {
  agents: Agent[];
  notes: Map<Agent | Turn, string[]>;
  waits: Wait[];
  host: Scenario['host'];
}

/** The scripts of the top agent, from its rounds, and of every agent below it. */
export function scriptsOf(rounds: Run[], runs: Run[]): Scripts {
  const coreCalls = runs.flatMap(({ calls }) => calls).filter(isCoreCall);
  const topName = rounds[0]?.span.name ?? '';
  const cast = new Cast(topName, unknownIds(coreCalls));
  const waits: Wait[] = [];
  const addChild: AddChild = (...child) => cast.add(role(...child));
  const writeCoreCall = coreCallWriter(coreCalls, addChild, (name) => cast.newLabel(name));

  const writeCall: CallWriter = (call, times) => {
    if (isCoreCall(call))
      return { calls: [writeCoreCall(call, times.issuedMs)], settledMs: call.span.endMs, guesses: [] };
    return call.children.length > 0 ? writeDelegations(call, times, addChild, waits) : writeTool(call, times);
  };

  function role(name: string, legs: Run[], startMs: number): Role {
    const turns = legs.map((leg, index) => turnsOf(leg, index === 0 ? startMs : leg.span.startMs, writeCall));
    const budget = budgetOf(legs);
    const maxModelCalls = budget === rounds[0]?.span.core?.limits?.maxModelCalls ? undefined : budget;
    return { name, drafts: joinLegs(turns), guesses: legs.flatMap((leg) => leg.guesses), maxModelCalls };
  }

  const top = role(topName, rounds, 0);
  if (rounds.some(({ span }) => span.name !== topName)) {
    top.guesses.push(
      'agents of other names ran after it with no caller, and are replayed as its later rounds.',
    );
  }
  return { agents: cast.complete(top), notes: cast.notes, waits, host: hostOf(coreCalls) };
}
