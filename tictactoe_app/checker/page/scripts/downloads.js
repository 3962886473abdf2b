// Downloads the files of the checks and of the sandbox.

export class DownloadError extends Error {}

/** Returns the files by name, as blobs. `onLoading` gets the progress. */
export async function download({ root, files: { page, ...files } }, onLoading) {
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let [loaded, hasFailed] = [0, false];
  function transform(chunk, stream) {
    stream.enqueue(chunk);
    loaded += chunk.length;
    const progress = { doing: "Loading Python", amount: `${megabytes(loaded)} of ${megabytes(total)} MB`, share: loaded / total };
    if (!hasFailed) onLoading(loaded < total ? progress : { doing: "Starting Python" });
  }
  async function unpack(name) {
    const { ok, body } = await fetch(new URL(files[name].url, root));
    if (!ok) throw new Error(`There is no ${files[name].url}.`);
    const stream = body.pipeThrough(new TransformStream({ transform })).pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(stream).blob()];
  }
  try {
    return Object.fromEntries(await Promise.all(Object.keys(files).map(unpack)));
  } catch (cause) {
    hasFailed = true;
    throw new DownloadError("Python could not be downloaded. Check the connection and try again, or reload the page.", { cause });
  }
}
