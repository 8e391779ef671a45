// Text and its entities as DOM nodes. Offsets count UTF-16 units, as JavaScript's strings do.

import { element } from "./dom.js";

const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre", blockquote: "blockquote" };
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

/** `on` has the handlers `command(text)` and `link(url)`. */
export function formatted(text, entities, on) {
  const spans = entities.map((entity) => ({
    ...entity,
    start: entity.offset,
    end: entity.offset + entity.length,
    whole: text.slice(entity.offset, entity.offset + entity.length),
  }));

  function build(position, end, waiting) {
    const nodes = [];
    while (waiting.length) {
      const [outer, ...rest] = waiting.toSorted((a, b) => a.start - b.start || b.end - a.end);
      nodes.push(text.slice(position, outer.start));
      // A span that crosses the end of this one is cut in two.
      const inside = rest.filter((span) => span.start < outer.end).map((span) => ({ ...span, end: Math.min(span.end, outer.end) }));
      waiting = rest.filter((span) => span.end > outer.end).map((span) => ({ ...span, start: Math.max(span.start, outer.end) }));
      nodes.push(wrap(outer, build(outer.start, outer.end, inside), on));
      // A block ends its line by itself.
      position = outer.end + (BLOCKS.includes(outer.type) && text[outer.end] === "\n" ? 1 : 0);
    }
    return [...nodes, text.slice(position, end)];
  }

  return build(0, text.length, spans);
}

function wrap(span, children, on) {
  switch (span.type) {
    case "bot_command":
      return link(() => on.command(span.whole), null, children);
    case "url":
    case "text_link":
      return link(() => on.link(span.url ?? span.whole), span.url, children);
    case "mention":
    case "text_mention":
      return element("span", { class: "mention" }, ...children);
    case "spoiler":
      return folded("span", "spoiler", "Spoiler", children);
    case "expandable_blockquote":
      return folded("blockquote", "expandable", "Expandable quote", children);
    case "date_time":
      return element("time", { datetime: new Date(span.unix_time * 1000).toISOString(), "data-format": span.date_time_format }, ...children);
    default:
      return element(TAGS[span.type] ?? "span", {}, ...children);
  }
}

function link(follow, title, children) {
  const click = (event) => {
    event.preventDefault();
    event.stopPropagation();
    follow();
  };
  return element("a", { href: "#", title, click }, ...children);
}

function folded(tag, className, label, children) {
  const toggle = () => (node.ariaExpanded = node.ariaExpanded === "false");
  const keydown = (event) => event.key === "Enter" && event.target === node && toggle();
  const attributes = { class: className, role: "button", tabindex: 0, "aria-label": label, "aria-expanded": false };
  const node = element(tag, { ...attributes, click: toggle, keydown }, element("span", {}, ...children));
  return node;
}

/** Telegram's apps write a `date_time` in the reader's language and keep a relative one current. */
export function writeTimes(root, language, now) {
  for (const node of root.querySelectorAll("time[data-format]")) {
    const date = new Date(node.dateTime);
    const { format } = node.dataset;
    const words = format === "r" ? relative((date - now) / 1000, language) : absolute(date, format, language);
    if (node.textContent !== words) node.textContent = words;
  }
}

function relative(seconds, language) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

function absolute(date, format, language) {
  const options = {
    w: { weekday: "long" },
    d: { day: "2-digit", month: "2-digit", year: "2-digit" },
    D: { day: "numeric", month: "long", year: "numeric" },
    t: { hour: "numeric", minute: "2-digit" },
    T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
  };
  return date.toLocaleString(language, Object.assign({}, ...[...format].map((letter) => options[letter])));
}
