/** Reads an answer as it arrives. */

/**
 * Whole pieces of text, until the connection ends or breaks.
 * @param {ReadableStream<Uint8Array>} body
 * @param {string} separator
 * @param {() => void} onBytes
 */
export async function* pieces(body, separator, onBytes) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let pending = "";
  for (;;) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk || chunk.done) return;
    onBytes();
    const whole = (pending + decoder.decode(chunk.value, { stream: true })).split(separator);
    pending = whole.pop() ?? "";
    yield* whole;
  }
}

/**
 * Server-sent events.
 * @param {ReadableStream<Uint8Array>} body
 * @param {() => void} onBytes
 */
export async function* events(body, onBytes) {
  for await (const block of pieces(body, "\n\n", onBytes)) {
    // Not `.` in a pattern: it would stop at U+2028, which JSON leaves unescaped in a name.
    const fields = block.split("\n").map((line) => line.split(/: ?([^\n]*)/));
    const { event, id, data } = Object.fromEntries(fields);
    if (data) yield { event, id, data: JSON.parse(data) };
  }
}
