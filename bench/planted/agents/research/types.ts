import type { z } from 'zod';

export interface Tool {
  name: string;
  description: string;
  schema: z.ZodObject;
  // biome-ignore lint/suspicious/noExplicitAny: each tool's schema gives the shape.
  run(input: any, signal: AbortSignal): Promise<string>;
}

/** What the app needs from the server that it runs in. */
export interface Services {
  search(input: object, signal: AbortSignal): Promise<string>;
  sendEmail(input: object, signal: AbortSignal): Promise<string>;
  askUser(input: object, signal: AbortSignal): Promise<boolean>;
}

export type Outcome =
  { status: 'completed'; answer: string } | { status: 'failed' | 'cancelled'; error: string };
