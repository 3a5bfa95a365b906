/** Returns a function that gives the compiled module. A download that fails is tried again the next time. */
export function moduleAt(url: string): () => Promise<WebAssembly.Module> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  // `compileStreaming` would need a media type that not every static host sends.
  const download = async (): Promise<WebAssembly.Module> =>
    WebAssembly.compile(await (await fetch(url)).arrayBuffer());
  return () => {
    compiled ??= download().catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
    return compiled;
  };
}
