columns:
  text: Text, Karte, Kartentext, Aufgabe, Mutprobe
  colour: Farbe, Kartenfarbe, Typ
  shots: Shots, Kurze, Kurzer, Schnäpse, Schnaepse, Schnaps, Anzahl Shots
  penalty: Strafe, Strafen, Bestrafung
  sober_penalty: Strafe ohne Alkohol, alkoholfreie Strafe
  group: Gruppe, Gruppenaufgabe
  tags: Tags, Schlagwörter, Schlagworte, Stichwörter, Merkmale
  language: Sprache
  ignored: Nr, Nummer, Notiz, Notizen, Kommentar, Bemerkung, Anmerkung, Autor
colours:
  black: schwarz, schwarze
  red: rot, rote
  pause_me: PAUSE ME, Pause für mich
  pause_all: PAUSE ALL, Pause für alle
amounts: {0: keine, 1: "eins, ein, einer, einen", 2: zwei, 3: drei}
answers:
  yes: ja, j, wahr, Gruppe
  no: nein, falsch
tags:
  flirty: Flirt, flirten
  room: Raum, Zimmer
languages: {any: "alle, egal", en: Englisch, de: "de, deu, ger, Deutsch", ru: Russisch, ro: Rumänisch}
blank:
  blank: k. A., entfällt
