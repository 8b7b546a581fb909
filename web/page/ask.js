// The only module that knows where answers come from.

/**
 * Puts one JSON question. A refusal is a reply too, with `error` set.
 * @param {object} question
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function ask(question, { signal } = {}) {
  const headers = { "content-type": "application/json" };
  const response = await fetch("api/ask", { method: "POST", headers, body: JSON.stringify(question), signal });
  return response.json();
}

/**
 * The addresses by which other devices may reach the server (null if there is no server), its level for
 * addresses that name none, and whether it has a class that can be joined.
 * @returns {Promise<{urls: string[] | null, reveal: string | null, isJoinable?: boolean}>}
 */
export async function hosting() {
  const { url, urls = url ? [url] : [], reveal = null, joinable } = await (await fetch("share")).json();
  return { urls, reveal, isJoinable: joinable };
}

/**
 * As SVG, or null if the text is too long for one.
 * @param {string} text
 */
export async function qrCode(text) {
  const response = await fetch(`qr?text=${encodeURIComponent(text)}`);
  return response.ok ? response.text() : null;
}
