import type { Message, ToolCall } from '../../core/model.ts';

/** Gathers the pieces of a request into messages. Some formats send one turn as several pieces. */
export class Transcript {
  readonly messages: Message[] = [];
  readonly #toolNames = new Map<string, string>();

  user(text: string): void {
    this.messages.push({ role: 'user', text });
  }

  assistant({
    text = '',
    reasoning = '',
    call,
  }: {
    text?: string;
    reasoning?: string;
    call?: ToolCall;
  }): void {
    let turn = this.messages.at(-1);
    if (turn?.role !== 'assistant') {
      turn = { role: 'assistant', text: '', reasoning: '', toolCalls: [] };
      this.messages.push(turn);
    }
    turn.text += text;
    turn.reasoning += reasoning;
    if (!call) return;
    (turn.toolCalls as ToolCall[]).push(call);
    this.#toolNames.set(call.id, call.name);
  }

  result(toolCallId: string, text: string, isError = false): void {
    const name = this.#toolNames.get(toolCallId) ?? '';
    this.messages.push({ role: 'tool', toolCallId, name, text, isError });
  }
}
