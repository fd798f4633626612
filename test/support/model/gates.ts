import { type WaitOptions, within } from '../eventually.ts';

class Latch {
  open = (): void => {};
  readonly opened = new Promise<void>((resolve) => {
    this.open = resolve;
  });
}

/** Named points at which a reply waits for the test. A released gate stays open, so a retry passes straight through. */
export class Gates {
  readonly #gates = new Map<string, { reached: Latch; released: Latch }>();

  #gate(name: string): { reached: Latch; released: Latch } {
    const gate = this.#gates.get(name) ?? { reached: new Latch(), released: new Latch() };
    this.#gates.set(name, gate);
    return gate;
  }

  pass(name: string): Promise<void> {
    this.#gate(name).reached.open();
    return this.#gate(name).released.opened;
  }

  reached(name: string, options?: WaitOptions): Promise<void> {
    return within(this.#gate(name).reached.opened, `the model to reach the gate "${name}"`, options);
  }

  release(name: string): void {
    this.#gate(name).released.open();
  }
}
