import type { ToolSpec } from '../core/ports/model.ts';
import { asText } from '../world/markers.ts';
import type { Phrase } from '../world/target.ts';
import { merge, type Schema } from '../world/wire/example/schema.ts';
import { exampleOf } from '../world/wire/example.ts';
import type { SubAgentCall } from './own-agents.ts';
import { everyFieldOf, parametersOf, wordsOf } from './tool-spec.ts';

const HANDOFF_NAME = /^(transfer|hand ?off|hand ?over) to (.+)/;
/** How OpenAI Agents describes a handoff, whatever its tool is called. */
const HANDOFF_DESCRIPTION = /^Handoff to the (.+?) agent to handle the request\./;
/** The parameter by which one tool for all sub-agents is told which is meant. */
export const SELECTOR = /agent|role|worker|specialist|expert|assignee|^(name|type|kind|to|target)$/i;

const plain = (name: string): string => wordsOf(name).join(' ');

/** A task is known by its first word, which is its tag. The rest may be escaped, or too long for its field. */
const holds = (value: unknown, task: string): boolean =>
  asText(value).includes(task.split(' ', 1)[0] as string);

/** The agent that a tool hands the conversation to, if it says so itself. */
export function receiverOf({ name, description }: ToolSpec): string | undefined {
  const described = HANDOFF_DESCRIPTION.exec(description)?.[1];
  return described ? plain(described) : HANDOFF_NAME.exec(plain(name))?.[2];
}

/** The calls that could reach a sub-agent of this name, the likeliest first. */
export function callsTo(subAgent: string, offered: readonly ToolSpec[]): SubAgentCall[] {
  const handoffs = offered.filter((tool) => receiverOf(tool) === plain(subAgent));
  const selections = offered.flatMap((tool) =>
    everyFieldOf(tool)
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
    const handoff = call.handoff ?? (receiverOf(tool) !== undefined || !holds(input, task));
    return { name: tool.name, input, ...(handoff ? { handoff } : { batch: listOf(tool, input, task) }) };
  }
  return undefined;
}

/** The list that holds the task, if only one does. */
function listOf(tool: ToolSpec, input: unknown, task: string): Phrase['batch'] {
  const [list, another] = parametersOf(tool).filter(({ name }) => {
    const value = Object(input)[name];
    return Array.isArray(value) && value.length === 1 && holds(value, task);
  });
  return list && !another ? { field: list.name, most: list.maxItems ?? Infinity } : undefined;
}

const hasFields = (value: unknown): value is object =>
  value instanceof Object && !Array.isArray(value) && Object.keys(value).length > 0;

/** The schema of the values that hold this one. */
function holding(value: unknown): Schema {
  if (Array.isArray(value) && value.length === 1 && hasFields(value[0]))
    return { type: 'array', items: holding(value[0]) };
  if (!hasFields(value)) return { const: value };
  const properties = Object.entries(value).map(([name, inner]) => [name, holding(inner)]);
  return { type: 'object', properties: Object.fromEntries(properties), required: Object.keys(value) };
}

/** Each given argument goes to the outermost field of its name, and the task into the others. */
function inputOf(tool: ToolSpec, task: string, given: SubAgentCall['input'] = {}): unknown {
  const placed = Object.entries(given).map(
    ([name, value]) =>
      everyFieldOf(tool)
        .find((field) => field.name === name)
        ?.set(value) ?? { [name]: value },
  );
  return exampleOf(placed.map(holding).reduce(merge, tool.parameters as Schema), task);
}
