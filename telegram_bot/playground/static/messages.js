// The messages of one chat.

import { byId, element, fill } from "./dom.js";
import { formatted } from "./text.js";

const NAME_COLOURS = 7;
const articles = new Map();
let shownChat;

export const colourOf = (user) => `colour-${user.id % NAME_COLOURS}`;

/** `on` has the handlers `tap`, `reply`, `command` and `link`. */
export function showMessages(messages, reader, isPrivate, on) {
  const log = byId("log");
  const chat = `${reader.id} ${isPrivate}`;
  const follows = chat !== shownChat || byId("scroller").scrollTop > -80;
  const byMessageId = new Map(messages.map((message) => [message.id, message]));
  for (const [id, article] of articles) {
    if (chat === shownChat && byMessageId.has(id)) continue;
    article.remove();
    articles.delete(id);
  }
  shownChat = chat;
  for (const message of messages) {
    const own = message.sender.id === reader.id;
    if (!articles.has(message.id)) articles.set(message.id, log.appendChild(emptyArticle(message, own)));
    const replied = byMessageId.get(message.reply_to);
    fill(articles.get(message.id), [message, replied], () => parts(message, replied, !own && !isPrivate, on));
  }
  if (follows) scrollToEnd();
}

export function scrollToEnd() {
  byId("scroller").scrollTop = 0;
}

export function quote(message) {
  const letters = message.text.split("");
  for (const { type, offset, length } of message.entities) {
    if (type === "spoiler") letters.fill("▒", offset, offset + length);
  }
  const words = letters.join("") || { photo: "Photo", voice: "Voice message" }[message.file?.kind] || message.file?.name;
  const lines = [element("b", {}, message.sender.name), element("span", {}, words)];
  return element("div", { class: `quote ${colourOf(message.sender)}` }, ...lines);
}

function emptyArticle({ service, sender }, own) {
  if (service) return element("p", { class: "service" });
  return element("article", { class: `${own ? "own" : ""} ${colourOf(sender)}`, "aria-label": sender.name });
}

function parts(message, replied, named, on) {
  if (message.service) return [message.service];
  const { sender, file, text, entities } = message;
  const handlers = { link: on.link, command: (command) => on.command(command, sender) };
  const clock = new Date(message.date * 1000).toLocaleTimeString("en-GB", { timeStyle: "short" });
  const bubble = element(
    "div",
    { class: "bubble" },
    named && element("div", { class: "sender" }, sender.name),
    replied && quote(replied),
    file && { photo, voice, document: download }[file.kind](file),
    element("span", { class: "text", dir: "auto" }, ...formatted(text, entities, handlers)),
    element("span", { class: "clock" }, clock),
  );
  const note = message.unheard && element("p", { role: "note" }, "Privacy mode: the bot did not get this.");
  return [
    named && element("span", { class: "avatar", "aria-hidden": true }, [...sender.name][0]),
    element("div", { class: "column" }, bubble, keyboard(message, on), note),
    element("button", { class: "reply", "aria-label": "Reply", title: "Reply", click: () => on.reply(message) }),
  ];
}

function keyboard(message, on) {
  if (!message.buttons.length) return null;
  const key = (button) => {
    const click = (event) => (button.url ? on.link(button.url) : on.tap(message, button, event.currentTarget));
    const attributes = { class: `${button.style ?? ""} ${button.url ? "url" : ""}`, title: button.text, click };
    return element("button", attributes, element("span", {}, button.text));
  };
  const rows = message.buttons.map((row) => element("div", {}, ...row.map(key)));
  return element("div", { class: "keyboard", role: "group", "aria-label": "Buttons" }, ...rows);
}

function photo({ url, width, height }) {
  return element("img", { src: url, width, height, alt: "Photo" });
}

function voice({ url, duration }) {
  const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  const progress = element("progress", { max: duration || 1, value: 0, "aria-label": "Played" });
  const time = element("small", {}, minutes(duration));
  const update = () => {
    button.ariaLabel = audio.paused ? "Play" : "Pause";
    progress.value = audio.ended ? progress.max : audio.currentTime;
    time.textContent = minutes(audio.paused ? duration : audio.currentTime);
  };
  const audio = element("audio", { src: url, preload: "none", play: update, pause: update, timeupdate: update });
  const failed = (error) => error.name !== "AbortError" && (time.textContent = "This browser cannot play it");
  const click = () => (audio.paused ? audio.play().catch(failed) : audio.pause());
  const button = element("button", { class: "disc", "aria-label": "Play", click });
  return element("div", { class: "attachment", role: "group", "aria-label": "Voice message" }, button, element("div", {}, progress, time), audio);
}

function download({ url, name, size }) {
  const amount = size < 2 ** 20 ? `${Math.ceil(size / 1024)} KB` : `${(size / 2 ** 20).toFixed(1)} MB`;
  const label = element("div", {}, element("b", {}, name), element("small", {}, amount));
  return element("a", { class: "attachment", href: url, download: name, "aria-label": name }, element("span", { class: "disc" }, "↓"), label);
}
