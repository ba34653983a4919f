import type { ToolSpec } from '../core/ports/model.ts';
import { asText } from '../world/markers.ts';
import type { Phrase } from '../world/target.ts';
import { exampleOf } from '../world/wire/example.ts';
import type { SubAgentCall } from './own-agents.ts';
import { parametersOf, wordsOf } from './tool-spec.ts';

const HANDOFF_NAME = /^(transfer|hand ?off|hand ?over) to (.+)/;
/** How OpenAI Agents describes a handoff, whatever its tool is called. */
const HANDOFF_DESCRIPTION = /^Handoff to the (.+?) agent to handle the request\./;
/** The parameter by which one tool for all sub-agents is told which is meant. */
export const SELECTOR = /agent|role|worker|specialist|expert|assignee|^(name|type|kind|to|target)$/i;

const plain = (name: string): string => wordsOf(name).join(' ');

/** The agent that a tool hands the conversation to, if it says so itself. */
export function receiverOf({ name, description }: ToolSpec): string | undefined {
  const described = HANDOFF_DESCRIPTION.exec(description)?.[1];
  return described ? plain(described) : HANDOFF_NAME.exec(plain(name))?.[2];
}

/** The calls that could reach a sub-agent of this name, the likeliest first. */
export function callsTo(subAgent: string, offered: readonly ToolSpec[]): SubAgentCall[] {
  const handoffs = offered.filter((tool) => receiverOf(tool) === plain(subAgent));
  const selections = offered.flatMap((tool) =>
    parametersOf(tool)
      .filter(({ name, choices }) => SELECTOR.test(name) && choices.includes(subAgent))
      .map(({ name }) => ({ tool: tool.name, input: { [name]: subAgent } })),
  );
  return [{ tool: subAgent }, ...handoffs.map(({ name }) => ({ tool: name })), ...selections];
}

/** The first of these calls whose tool is offered, with the task in its arguments. */
export function phraseDelegation(
  calls: readonly SubAgentCall[],
  task: string,
  offered: readonly ToolSpec[],
): Phrase | undefined {
  for (const call of calls) {
    const tool = offered.find(({ name }) => name === call.tool);
    if (!tool) continue;
    const input = inputOf(tool, task, call.input);
    // A tool that takes no task can only pass on the conversation.
    const handoff = call.handoff ?? (receiverOf(tool) !== undefined || !asText(input).includes(task));
    return { name: tool.name, input, ...(handoff ? { handoff } : { batch: listOf(tool, input, task) }) };
  }
  return undefined;
}

/** The list that holds the task, if only one does. */
function listOf(tool: ToolSpec, input: unknown, task: string): Phrase['batch'] {
  const [list, another] = parametersOf(tool).filter(({ name }) => {
    const value = Object(input)[name];
    return Array.isArray(value) && value.length === 1 && asText(value).includes(task);
  });
  return list && !another ? { field: list.name, most: list.maxItems ?? Infinity } : undefined;
}

/** The given arguments are taken out of the schema first, so that the task lands in one of the others. */
function inputOf({ parameters }: ToolSpec, task: string, given: SubAgentCall['input']): unknown {
  if (!given) return exampleOf(parameters, task);
  const { properties = {}, required = [] } = parameters as { properties?: object; required?: string[] };
  const others = {
    ...parameters,
    properties: Object.fromEntries(Object.entries(properties).filter(([name]) => !(name in given))),
    required: required.filter((name) => !(name in given)),
  };
  return { ...(exampleOf(others, task) as object), ...given };
}
