// Talks to the playground's server. Every answer carries the newest view of the chats.

import { byId, toast } from "./dom.js";

const { secret } = document.documentElement.dataset;
let version = -1;
let running = 0;
let showView;

async function request(path, body) {
  const options = { method: body ? "POST" : "GET", body, headers: { "X-Playground-Secret": secret } };
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Error("The playground is not running.");
  });
  if (response.status === 401) location.reload(); // The server was started anew.
  if (!response.ok) throw new Error(await response.text());
  const answer = await response.json();
  if (answer.view.version >= version) {
    version = answer.view.version;
    showView(answer.view);
  }
  return answer;
}

export const post = (path, fields) => request(path, JSON.stringify(fields));
export const upload = (fields, blob) => request(`file?${new URLSearchParams(fields)}`, blob);

/** Runs what a person asked for: the page is busy meanwhile, and a refusal becomes a toast. */
export async function act(action) {
  toast("");
  running += 1;
  byId("phone").ariaBusy = true;
  try {
    await action();
  } catch (error) {
    toast(error.message);
  } finally {
    running -= 1;
    byId("phone").ariaBusy = running > 0;
  }
}

export async function watch(onView) {
  showView = onView;
  await act(() => request("view"));
  for (;;) {
    try {
      await request(`view?seen=${version}`);
    } catch (error) {
      byId("subtitle").textContent = error.message;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}
