/** Every failure of this package. Its message is a sentence that names the cause. */
export class MattockError extends Error {
  override name = "MattockError";

  /** @internal For what went wrong outside the library. */
  static from(cause: unknown, sentence: (reason: string) => string): MattockError {
    return new MattockError(sentence(cause instanceof Error ? cause.message : String(cause)), { cause });
  }
}
