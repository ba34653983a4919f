import { JsonTraceSerializer } from '@opentelemetry/otlp-transformer';
import { BasicTracerProvider, type ReadableSpan } from '@opentelemetry/sdk-trace-base';

/** A tracer of the real SDK, with the spans that have ended so far and their OTLP JSON. */
export function recordingTracer() {
  const spans: ReadableSpan[] = [];
  const done = async () => {};
  const processor = { onStart() {}, onEnd: (span) => spans.push(span), forceFlush: done, shutdown: done };
  const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('test');
  const otlp = (some = spans) => Buffer.from(JsonTraceSerializer.serializeRequest(some) ?? []).toString();
  return { tracer, spans, otlp };
}
