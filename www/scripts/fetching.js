// Fetches the game's own files, and words a failure.

/**
 * @param {unknown} error
 * @returns {string}
 */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {string} file
 * @param {unknown} error
 * @returns {Error}
 */
export function loadFailure(file, error) {
  return new Error(`${file} could not be loaded (${reasonOf(error)}). Check the connection and try again.`);
}

/**
 * Not streamed into the compiler: that needs a content type which some hosts do not send, and gains little at this size.
 * @param {string} file
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchBytes(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}
