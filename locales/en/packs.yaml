# What a pack's headers and values may be called. An export uses the first spelling.
columns:
  text: text, texts, card, card text, dare, task, challenge
  colour: colour, color, card colour, card color, type
  shots: shots, shot, number of shots, drinks, 🥃
  penalty: penalty, penalties, punishment
  sober_penalty: sober penalty, alcohol-free penalty
  group: group, group dare
  tags: tags, tag
  language: language, lang
  ignored: id, no, number, index, row, note, notes, comment, comments, author
colours:
  black: black, ⚫, ⬛, 🖤
  red: red, 🔴, 🟥
  pause_me: PAUSE ME, pauseme, 🛡
  pause_all: PAUSE ALL, pauseall, ☕
amounts: {0: "zero, none", 1: "one, 🥃", 2: "two, 🥃🥃", 3: "three, 🥃🥃🥃"}
answers:
  yes: yes, y, true, x, 1, 1.0, +, ✓, ✔, ✅, group
  no: no, n, false, 0, 0.0, ❌
tags:
  flirty: flirty, flirt
  room: room
languages: {any: "any, all", en: "en, eng, English", de: German, ru: Russian, ro: Romanian}
blank:
  blank: n/a, null
