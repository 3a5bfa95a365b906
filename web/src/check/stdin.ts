/** Standard input as Node.js offers it: a stream of events, and `readline`. */

type Handler = (text?: string) => void;

/** Handlers by the name of their event. */
class Events {
  readonly #handlers: { event: string; handler: Handler; isOnce: boolean }[] = [];

  add(event: string, handler: Handler, isOnce: boolean): void {
    this.#handlers.push({ event, handler, isOnce });
  }

  emit(event: string, text?: string): void {
    for (const each of this.#handlers.filter((each) => each.event === event)) {
      if (each.isOnce) this.#handlers.splice(this.#handlers.indexOf(each), 1);
      each.handler(text);
    }
  }

  /** `members` with `on` and `once`, which return it for chaining. */
  offer<T extends object>(members: T): T {
    const adder = (isOnce: boolean) => (event: string, handler: Handler) => {
      this.add(event, handler, isOnce);
      return members;
    };
    return Object.assign(members, { on: adder(false), once: adder(true) });
  }
}

export class Stdin {
  readonly #events = new Events();
  readonly stream: object;

  constructor(readonly text: string) {
    const same = (): object => this.stream;
    const chunks = async function* (): AsyncGenerator<string> {
      yield text;
    };
    this.stream = this.#events.offer({
      fd: 0,
      resume: same,
      pause: same,
      setEncoding: same,
      [Symbol.asyncIterator]: chunks,
    });
  }

  /** Delivers all the input, once the solution has set its handlers. */
  flow(): void {
    this.#events.emit("data", this.text);
    this.#events.emit("end");
    this.#events.emit("close");
  }

  /** What `readline.createInterface` returns. */
  lineReader(): object {
    const events = new Events();
    const lines = this.text.trimEnd().split("\n");
    let isOpen = true;
    const close = (): void => {
      if (!isOpen) return;
      isOpen = false;
      events.emit("close");
    };
    const deliver = (): void => {
      for (const line of lines) events.emit("line", line);
      close();
    };
    this.#events.add("end", deliver, true);
    return events.offer({
      close,
      question: (_prompt: string, handler?: Handler) =>
        new Promise((answer) => events.add("line", handler ?? answer, true)),
      async *[Symbol.asyncIterator]() {
        yield* lines;
      },
    });
  }
}
