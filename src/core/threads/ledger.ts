import type { Usage } from '../ports/model.ts';
import { addUsage } from '../usage.ts';

/** What a tree or a round has spent, against its limits. It never resets. */
export class Ledger {
  private modelCalls = 0;
  private children = 0;
  private tokens: Usage | undefined;
  private readonly maxTokens: number;
  private readonly maxModelCalls: number;
  private readonly maxChildren: number;

  constructor(maxModelCalls: number | null, maxChildren: number | null, maxTokens: number | null = null) {
    this.maxTokens = maxTokens ?? Infinity;
    this.maxModelCalls = maxModelCalls ?? Infinity;
    this.maxChildren = maxChildren ?? Infinity;
  }

  get hasTokens(): boolean {
    const { inputTokens = 0, outputTokens = 0 } = this.tokens ?? {};
    return inputTokens + outputTokens < this.maxTokens;
  }

  get allowsModelCall(): boolean {
    return this.modelCalls < this.maxModelCalls && this.hasTokens;
  }

  get usage(): Usage | undefined {
    return this.tokens;
  }

  get allowsChild(): boolean {
    return this.children < this.maxChildren;
  }

  spend(modelCalls: number): void {
    this.modelCalls += modelCalls;
  }

  spendTokens(usage: Usage | undefined): void {
    this.tokens = addUsage(this.tokens, usage);
  }

  addChild(): void {
    this.children += 1;
  }

  /** A child that never started does not count. */
  takeBackChild(): void {
    this.children -= 1;
  }
}
