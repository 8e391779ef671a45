"""Finds every fault in a file or a folder of content."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from telegram_bot.content import cards, cases, residents, scenarios
from telegram_bot.content.documents import ContentError, Document
from telegram_bot.content.texts import Finding
from telegram_bot.faults import Fault
from telegram_bot.language.catalogs import languages
from telegram_bot.matcher import Keys, Lexicon, key_faults, lexicon_faults
from telegram_bot.paths import shipped

_SUFFIXES = (".yaml", ".yml")


class Inspection:
    """Tells a file's kind by its keys. A folder with `blckout/` and `cases/` must also be complete."""

    def __init__(self, path: Path) -> None:
        self.faults: list[Fault] = []
        self.decks: list[cards.Deck] = []
        self.cases: dict[str, tuple[Document, cases.CaseText]] = {}
        self._keys: dict[str, tuple[Document, Keys]] = {}
        self._lexicons: dict[str, tuple[Document, Lexicon]] = {}
        found = (each for each in path.rglob("*") if each.suffix.lower() in _SUFFIXES)
        self.files = sorted(found) if path.is_dir() else [path]
        if not self.files:
            self.faults.append(Fault(path, 1, "holds no YAML file"))
        for file in self.files:
            try:
                self._read(Document(file))
            except ContentError as error:
                self.faults += error.faults
        self._check_matcher_data()
        if (path / "blckout").is_dir() and (path / "cases").is_dir() and not self.faults:
            self.faults += self._gaps(path)

    def _read(self, document: Document) -> None:
        keys, name = document.data.keys(), document.path.stem
        if keys & {"cards", "forfeits"}:
            self.decks.append(deck := document.parse(cards.Deck))
            self._report(document, cards.check_cards(deck))
        elif keys & {"riddle", "scenes"}:
            case = document.parse(cases.CaseText)
            if case.id in self.cases:
                self._report(document, [(["id"], f"is also the id of {self.cases[case.id][0].path}")])
            self.cases[case.id] = document, case
            self._report(document, cases.check_case(case))
        elif "residents" in keys:
            self._report(document, residents.check_residents(document.parse(residents.Residents)))
        elif "scenarios" in keys:
            self._report(document, scenarios.check_scenarios(document.parse(scenarios.Scenarios)))
        elif "details" in keys:
            self._keys[name] = document, document.parse(Keys)
        elif "concepts" in keys:
            self._lexicons[name] = document, document.parse(Lexicon)
        else:
            self._report(document, [([], "is neither cards, a case, a case's keys, a lexicon nor residents")])

    def _check_matcher_data(self) -> None:
        if not self._keys and not self._lexicons:
            return
        for language in set(languages()) - self._lexicons.keys():
            document = Document(shipped("content") / "lexicon" / f"{language}.yaml")
            self._lexicons[language] = document, document.parse(Lexicon)
        lexicons = {language: lexicon for language, (_, lexicon) in self._lexicons.items()}
        for (code, *where), cause in lexicon_faults(lexicons):
            self._report(self._lexicons[str(code)][0], [(where, cause)])
        for name, (document, keys) in self._keys.items():
            self._report(document, key_faults(keys, lexicons))
            if name in self.cases:
                details = [detail.id for detail in self.cases[name][1].details]
                if set(details) != keys.details.keys():
                    self._report(document, [(["details"], f"must be the case's: {', '.join(details)}")])

    def _gaps(self, root: Path) -> Iterator[Fault]:
        for cause in cards.check_whole_deck(cards.joined(self.decks)):
            yield Fault(root / "blckout", 1, cause)
        for cause in cases.check_all_cases([case for _, case in self.cases.values()]):
            yield Fault(root / "cases", 1, cause)
        for name, (document, _) in self.cases.items():
            if document.path.name != f"{name}.yaml":
                yield document.fault(["id"], f"the file must be called {name}.yaml")
            elif name not in self._keys:
                yield document.fault(["id"], f"keys/{name}.yaml is missing")

    def _report(self, document: Document, findings: Iterable[Finding]) -> None:
        self.faults += (document.fault(where, cause) for where, cause in findings)
