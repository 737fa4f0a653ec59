// What the build puts into the bundle.

declare module "engine.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "worker.js.txt" {
  const source: string;
  export default source;
}
