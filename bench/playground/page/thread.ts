// A worker that makes one engine call at a time, of which only the newest matters.

import gzippedEngine from "engine.wasm.gz";
import workerSource from "worker.js.txt";
import type { Engine } from "./engine";
import type { Answer, Method } from "./worker";

/** A superseded call that has run for this long is abandoned: its worker is replaced. */
const ABANDON_AFTER_MS = 150;

/** The failure of a call that a newer one displaced. */
export class Superseded extends Error {}

interface Call {
  message: [Method, unknown[]];
  resolve(value: unknown): void;
  reject(error: Error): void;
}

const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
let module: WebAssembly.Module;

/** Must finish before the first thread is made. */
export async function loadEngine(): Promise<void> {
  const stream = new Blob([gzippedEngine]).stream().pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
}

export class EngineThread {
  /** Calls wait for a new worker, so that its start does not count against their time. */
  private isReady = false;
  private worker = this.spawn();
  private running?: Call & { began: number };
  private waiting?: Call;
  private deadline?: number;

  call<M extends Method>(method: M, ...values: Parameters<Engine[M]>) {
    return new Promise<ReturnType<Engine[M]>>((resolve, reject) => {
      this.waiting?.reject(new Superseded());
      this.waiting = { message: [method, values], resolve, reject };
      if (!this.isReady) return;
      if (!this.running) this.startNext();
      else {
        const left = this.running.began + ABANDON_AFTER_MS - performance.now();
        this.deadline ??= setTimeout(() => this.abandon(), left);
      }
    });
  }

  close(): void {
    clearTimeout(this.deadline);
    this.running?.reject(new Superseded());
    this.running = undefined;
    this.worker.onmessage = null;
    this.worker.terminate();
  }

  private spawn(): Worker {
    const worker = new Worker(workerUrl);
    worker.postMessage(module);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.isReady = true;
      if ("error" in data) this.running?.reject(new Error(data.error));
      else this.running?.resolve(data.value);
      this.startNext();
    };
    return worker;
  }

  private abandon(): void {
    this.close();
    this.isReady = false;
    this.worker = this.spawn();
  }

  private startNext(): void {
    clearTimeout(this.deadline);
    this.running = this.waiting && { ...this.waiting, began: performance.now() };
    this.waiting = this.deadline = undefined;
    if (this.running) this.worker.postMessage(this.running.message);
  }
}
