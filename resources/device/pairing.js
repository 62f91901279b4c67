// Trades the code in the link for a token, which stays in this browser.

import { ask } from "./lines.js";

const tokenName = "quarterdeck.token";

export const storedToken = () => localStorage.getItem(tokenName);

/**
 * A first name for the desktop's list, where the user can change it.
 * @param {Texts} texts
 */
function guessName(texts) {
  const agent = navigator.userAgent;
  // An iPad claims to be a Mac.
  const apple = /iPhone|iPad/.exec(agent)?.[0] ?? (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1 && "iPad");
  if (apple || navigator.maxTouchPoints === 0) return apple || texts.browser;
  return Math.min(screen.width, screen.height) < 600 ? texts.phone : texts.tablet;
}

/**
 * Gives the host's reason if it refuses the link's code. Rejects if it cannot be reached, and then keeps the code.
 * @param {Texts} texts
 * @returns {Promise<string | undefined>}
 */
export async function pairIfInvited(texts) {
  const code = location.hash.slice(1);
  if (!code) return undefined;
  const body = JSON.stringify({ code, name: guessName(texts) });
  const { token, error } = await (await ask("pairing", storedToken(), { method: "POST", body })).json();
  if (token) localStorage.setItem(tokenName, token);
  history.replaceState(null, "", "/");
  return error;
}
