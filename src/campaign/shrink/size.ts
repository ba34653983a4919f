import type { Scenario } from '../../scenario/schema.ts';

/** What "simpler" means: fewer choices left in the schedule, then a shorter file, then smaller numbers. */
export function sizeOf({ schedule = {} }: Scenario, text: string): number[] {
  const choices = Object.values(schedule).reduce((sum, choice) => sum + Object.keys(choice).length, 0);
  const numbers = (text.match(/\d+/g) ?? []).reduce((sum, digits) => sum + Number(digits), 0);
  return [choices, text.length, numbers];
}

export function isSmaller(size: number[], than: number[]): boolean {
  const index = size.findIndex((part, at) => part !== than[at]);
  return index >= 0 && (size[index] as number) < (than[index] as number);
}
