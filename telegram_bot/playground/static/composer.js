// The bar at the bottom: text, replies, files, recordings and the command menu.

import { act, post, upload } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { quote, scrollToEnd } from "./messages.js";

const { uploadLimit, tooBig } = document.documentElement.dataset;
const input = byId("text");
let place;
let replyTo = null;
let recorder = null;

/** Names the person and the chat that all input goes to from now on. */
export function writeIn(newPlace) {
  place = newPlace;
  setReply(null);
  openMenu(false);
  stopRecording();
}

export function setReply(message) {
  replyTo = message?.id;
  byId("replying").hidden = !message;
  byId("replied").replaceChildren(message ? quote(message) : "");
  if (message) input.focus();
}

export async function say(text) {
  await post("say", envelope(text));
  sent();
}

export function showMenu(commands, choose) {
  const row = ({ command, description }) =>
    element("button", { click: () => choose(`/${command}`) }, element("b", {}, `/${command}`), " ", element("span", {}, description));
  fill(byId("menu"), commands, () => (commands.length ? commands.map(row) : [element("p", {}, "The bot has no commands here.")]));
}

const envelope = (text) => ({ ...place, text, ...(replyTo && { reply_to: replyTo }) });

function sent() {
  setReply(null);
  openMenu(false);
  scrollToEnd();
}

/** Empties the field at once, and gives the text back if sending fails. */
async function sendDraft(send) {
  const draft = input.value;
  input.value = "";
  try {
    await send(draft);
  } catch (error) {
    input.value ||= draft;
    throw error;
  }
}

async function sendFile(blob, fields) {
  if (blob.size > Number(uploadLimit)) throw new Error(tooBig);
  await upload(fields, blob);
  sent();
}

function openMenu(open) {
  byId("menu").hidden = !open;
  byId("commands").ariaExpanded = open;
}

async function startRecording() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
    throw new Error("No microphone is available. Attach an OGG/Opus file instead.");
  });
  stopRecording();
  const mimeType = ["audio/ogg;codecs=opus", "audio/webm;codecs=opus"].find((type) => MediaRecorder.isTypeSupported(type));
  recorder = new MediaRecorder(stream, { mimeType });
  recorder.start();
  showRecording(true);
}

/** Frees the microphone and resolves to what was recorded. */
function stopRecording() {
  if (!recorder) return null;
  const recorded = new Promise((resolve) => recorder.addEventListener("dataavailable", (event) => resolve(event.data)));
  recorder.stop();
  for (const track of recorder.stream.getTracks()) track.stop();
  recorder = null;
  showRecording(false);
  return recorded;
}

function showRecording(on) {
  byId("composer").classList.toggle("recording", on);
  input.disabled = on;
  input.placeholder = on ? "Recording…" : "Message";
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  if (recorder) {
    const fields = { ...envelope(""), name: "voice.ogg", recorded: true };
    act(async () => sendFile(await stopRecording(), fields));
  } else if (input.value.trim()) {
    act(() => sendDraft(say));
  }
});
input.addEventListener("keydown", (event) => {
  if (event.key === "Escape") setReply(null);
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
});
byId("file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  target.value = "";
  if (file) act(() => sendDraft((caption) => sendFile(file, { ...envelope(caption), name: file.name })));
});
byId("attach").addEventListener("click", () => byId("file").click());
byId("record").addEventListener("click", () => act(startRecording));
byId("discard").addEventListener("click", stopRecording);
byId("commands").addEventListener("click", () => openMenu(byId("menu").hidden));
byId("cancel-reply").addEventListener("click", () => setReply(null));
byId("start").addEventListener("click", () => act(() => say("/start")));
