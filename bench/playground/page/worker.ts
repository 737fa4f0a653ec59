// The first message is the compiled module. Each later one is a call. All get one answer.

import { Engine } from "./engine";

export type Method = keyof Engine;
export type Answer = { value: unknown } | { error: string };

function answer(engine: Engine, method: Method, values: unknown[]): void {
  try {
    const value: object = Reflect.apply(engine[method], engine, values);
    const arrays = Object.values(value).filter(ArrayBuffer.isView);
    postMessage({ value }, { transfer: arrays.map((array) => array.buffer) });
  } catch (error) {
    postMessage({ error: (error as Error).message });
  }
}

onmessage = (first: MessageEvent<WebAssembly.Module>) => {
  const engine = new Engine(first.data);
  onmessage = ({ data }: MessageEvent<[Method, unknown[]]>) => answer(engine, ...data);
  postMessage({ value: "ready" });
};
