"""Seeded benchmark workloads.

Words follow a Zipf law over 8000 made-up words, so a cache of shaped words sees about the hit rate of real prose.
"""
import csv
import itertools
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

Row = Sequence[str | int]

COMMON = """the of to and a in you each is for card turn if with on may your
fire draw that when one from attack this all or first enemy until effect field
flank gain discard move office target damage token round""".split()
ONSETS = "b br c ch d dr f fl g gr h k l m n p r s sh st t th tr v w".split()
VOWELS = "a e i o u a e i o ai ea ou".split()
CODAS = ["", "", "", "", "n", "r", "s", "l", "t", "ff", "nd"]
COLOURS = ["#8b1e1e", "#1e4f8b", "#1e6b3a", "#6b3a8b", "#8b5a1e", "#37474f"]
TINTS = ["#f6d5d5", "#d5e3f6", "#d5f0dd", "#e6d5f6", "#f6e8d0", "#dde3e6"]
KINDS = ["Creature", "Spell", "Relic", "Event", "Ally", "Location"]
FACTIONS = ["Ember", "Tide", "Grove", "Dusk", "Dune", "Iron"]


class Prose:
    def __init__(self, seed: int, size: int = 8000) -> None:
        self.rng = random.Random(seed)
        words = dict.fromkeys(COMMON)
        while len(words) < size:
            count = self.rng.choice([1, 2, 2, 2, 3])
            words["".join(self._syllable() for _ in range(count))] = None
        self.vocabulary = list(words)
        self.weights = list(itertools.accumulate(1 / r for r in range(1, size + 1)))

    def _syllable(self) -> str:
        return "".join(self.rng.choice(part) for part in (ONSETS, VOWELS, CODAS))

    def words(self, count: int) -> list[str]:
        return self.rng.choices(self.vocabulary, cum_weights=self.weights, k=count)

    def name(self, limit: int = 20) -> str:
        while True:
            name = " ".join(self.rng.sample(self.vocabulary, 2)).title()
            if len(name) <= limit:
                return name

    def sentences(self, count: int, bold: float = 0.0) -> str:
        out, start = [], True
        for i, word in enumerate(self.words(count)):
            word = word.capitalize() if start else word
            if self.rng.random() < bold:
                word = f"**{word}**"
            roll = self.rng.random()
            start = roll < 0.08 or i == count - 1
            out.append(word + ("." if start else "," if roll < 0.14 else ""))
        return " ".join(out)


def deck(cards: int, seed: int) -> Iterator[Row]:
    prose = Prose(seed)
    rng = prose.rng
    yield "title cost type colour body atk def spd hp".split()
    for _ in range(cards):
        yield [prose.name(), rng.randint(0, 9), f"{rng.choice(KINDS)} \u2014 {prose.name()}",
               rng.choice(COLOURS), prose.sentences(rng.randint(30, 40), bold=0.1),
               *(rng.randint(0, 20) for _ in range(4))]


def roster(rows: int, seed: int) -> Iterator[Row]:
    prose = Prose(seed)
    rng = prose.rng
    yield "Name Faction Role Move Atk Def HP Will Pts Notes colour".split()
    for _ in range(rows):
        side = rng.randrange(len(FACTIONS))
        yield [prose.name(), FACTIONS[side], rng.choice(KINDS),
               *(rng.randint(1, 20) for _ in range(5)), rng.randint(10, 999),
               prose.sentences(rng.randint(4, 10)), TINTS[side]]


def booklet(pages: int, seed: int) -> Iterator[Row]:
    prose = Prose(seed)
    rng = prose.rng
    yield ["kind", "text"]
    for section in range(1, round(pages * 0.75) + 1):
        yield ["h", f"{section}. {prose.name()}"]
        for _ in range(5):
            yield ["p", prose.sentences(rng.randint(60, 100), bold=0.02)]
        rows = [f"{n}|{prose.name()}|{rng.randint(1, 99)}" for n in range(1, 5)]
        yield ["t", ";".join(["Roll|Encounter|Reward", *rows])]


def markdown(rows: list[Row]) -> Iterator[str]:
    """The booklet's rows as the Markdown that a person would write."""
    for kind, text in rows:
        if kind == "t":
            head, *body = str(text).split(";")
            yield "\n".join(f"|{row}|" for row in [head, "-|-|-", *body])
        else:
            yield f"# {text}" if kind == "h" else str(text)


def write(name: str, seed: int, folder: Path) -> list[Row]:
    """Write a workload such as deck-180 as CSV (a booklet as Markdown too), and return its rows."""
    kind, size = name.split("-")
    rows = list({"deck": deck, "roster": roster, "booklet": booklet}[kind](int(size), seed))
    with open(folder / f"{name}.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)
    if kind == "booklet":
        (folder / f"{name}.md").write_text("\n\n".join(markdown(rows[1:])) + "\n", encoding="utf-8")
    return rows[1:]
