/** Signs this browser in as the same guest each time. */

import { Frontend } from "../../clients/js/frontend.js";
import { randomId } from "../../clients/js/transport.js";
import { language } from "../kit/language.js";

const unsaved = randomId();

/**
 * The id is the guest's password, so each app is given a different one.
 * @param {string} publicKey
 */
function deviceId(publicKey) {
  const name = `parlour-device:${publicKey}`;
  try {
    const id = localStorage.getItem(name) ?? randomId();
    localStorage.setItem(name, id);
    return id;
  } catch {
    // Storage is blocked in some private windows. The guest then lasts as long as the page.
    return unsaved;
  }
}

/**
 * @param {string} url
 * @param {string} publicKey
 */
export async function guestClient(url, publicKey) {
  const door = new Frontend({ url, credential: publicKey, language });
  const signIn = () => door.signInGuest({ device_id: deviceId(publicKey) });
  const me = await signIn();
  const renew = async () => (await signIn()).token;
  const settings = { url, credential: me.token, renew, language, words: true, emotes: true };
  return { me, client: new Frontend(settings) };
}
