import type { Model, Reply } from '../ports/model.ts';
import { isFiltered } from '../ports/provider-errors.ts';
import type { RunnerReport } from '../ports/runner.ts';
import { describeError, isBlank } from '../text.ts';
import { watchIdle } from './idle.ts';
import type { Leg } from './leg.ts';
import { budgetedTurn } from './spend.ts';
import type { Toolbox } from './work.ts';

function charge(leg: Leg, { modelCalls }: RunnerReport): void {
  if (!leg.budget.isCounted && modelCalls !== undefined) {
    leg.budget.spend(modelCalls);
    leg.thread.ledger.spend(modelCalls);
  }
}

function conclude(leg: Leg, { answer, budgetExhausted }: RunnerReport): void {
  if (budgetExhausted) leg.exhaust('leg', answer);
  else if (isBlank(answer)) leg.fail('empty_answer', 'Its answer was empty.');
  else leg.complete(answer);
}

/** Runs a leg that has started, and ends it with whatever its runner gives. */
export async function runLeg(leg: Leg, toolbox: Toolbox): Promise<void> {
  const { thread } = leg;
  // A runner that calls its model by itself would never meet the tree's limit.
  if (!thread.ledger.allowsModelCall) return leg.exhaust('tree');

  // Until a runner calls a model through the core, only its own end shows that it has unwound.
  let isOperation = true;
  thread.beginOperation();
  thread.scope.effects.begin();
  const release = (): void => {
    if (!isOperation) return;
    isOperation = false;
    thread.scope.effects.end();
    thread.endOperation();
  };
  const callModel = (model: Model): Promise<Reply> => {
    leg.budget.beginCounting();
    release();
    return budgetedTurn(leg, model);
  };

  try {
    const report = leg.accept(await thread.agent.runner.run(watchIdle(leg, leg.assign(callModel, toolbox))));
    // Its release may announce that the child is resumable, which depends on what its tree has left.
    if (!leg.paused) charge(leg, report);
    release();
    // A paused leg's runner is made to fail, which is no outcome.
    if (!leg.paused) conclude(leg, report);
  } catch (error) {
    release();
    if (!leg.paused) leg.fail(isFiltered(error) ? 'content_filter' : 'model_error', describeError(error));
  }
}
