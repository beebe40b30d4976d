"""The three workloads drawn straight on a ReportLab canvas, its fastest use: no kerning, ligatures or flowables.

usage: reportlab_peer.py deck|roster|booklet DATA.csv FONT_DIR OUT.pdf
"""
import csv
import sys
from collections.abc import Sequence

from reportlab import rl_config
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4, A5
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0
KIND, DATA, FONTS, OUT = sys.argv[1:]
PALE, RULE = HexColor("#eeeeee"), HexColor("#888888")
SANS, SANS_BOLD, SANS_ITALIC = "Sans-Regular", "Sans-Bold", "Sans-Italic"
SERIF = ("Serif-Regular", "Serif-Bold")


def load(*faces: str) -> None:
    for face in faces:
        registerFont(TTFont(face, f"{FONTS}/Noto{face}.ttf"))


def wrap(text: str, faces: Sequence[str], size: float, width: float) -> list[tuple[str, float]]:
    lines: list[tuple[str, float]] = []
    line: list[str] = []
    used, space = 0.0, stringWidth(" ", faces[0], size)
    for word in text.split(" "):
        if "*" in word:
            advance = sum(stringWidth(run, faces[i & 1], size) for i, run in enumerate(word.split("**")))
        else:
            advance = stringWidth(word, faces[0], size)
        if line and used + space + advance > width:
            lines.append((" ".join(line), used))
            line, used = [], 0
        used += advance + (space if line else 0)
        line.append(word)
    return [*lines, (" ".join(line), used)]


def serif_line(page: Canvas, x: float, y: float, line: str, size: float, word_space: float | None = None) -> None:
    text = page.beginText(x, y)
    if word_space is not None:
        text.setWordSpace(word_space)
    for i, run in enumerate(line.split("**")):
        if run:
            text.setFont(SERIF[i & 1], size)
            text.textOut(run)
    page.drawText(text)


def box(page: Canvas, colour: Color, *rect: float) -> None:
    page.setFillColor(colour)
    page.rect(*rect, stroke=0, fill=1)


def grid(page: Canvas, xs: Sequence[float], ys: Sequence[float]) -> None:
    page.setStrokeColor(RULE)
    page.setLineWidth(0.4)
    page.grid(xs, ys)


def deck(head: list[str], rows: list[list[str]]) -> None:
    load(SANS, SANS_BOLD, SANS_ITALIC, *SERIF)
    page = Canvas(OUT, A4)
    page.beginForm("frame")
    page.roundRect(3, 3, 174, 246, 8)
    page.setLineWidth(0.5)
    page.setFont(SANS, 5.5)
    for i, label in enumerate(("ATK", "DEF", "SPD", "HP")):
        page.setFillColor(PALE)
        page.rect(12 + 40 * i, 12, 36, 24, 1, 1)
        page.setFillGray(0)
        page.drawCentredString(30 + 40 * i, 28, label)
    page.endForm()
    for n, (title, cost, kind, colour, body, *stats) in enumerate(rows):
        if n and n % 9 == 0:
            page.showPage()
        page.saveState()
        page.translate(27.6 + n % 3 * 180, 799 - 252 * (n % 9 // 3 + 1))
        page.doForm("frame")
        box(page, HexColor(colour), 8, 218, 164, 26)
        page.setFillGray(1)
        page.circle(158, 231, 10, 0, 1)
        page.setFont(SANS_BOLD, 10)
        page.drawString(13, 227, title)
        page.setFillGray(0)
        page.drawCentredString(158, 227, cost)
        for i, stat in enumerate(stats):
            page.drawCentredString(30 + 40 * i, 16, stat)
        page.setFont(SANS_ITALIC, 8)
        page.drawString(12, 204, kind)
        for i, (line, _) in enumerate(wrap(body, SERIF, 8.5, 156)):
            serif_line(page, 12, 186 - 11.5 * i, line, 8.5)
        page.restoreState()
    page.save()


def roster(head: list[str], rows: list[list[str]]) -> None:
    load(SANS, SANS_BOLD)
    page = Canvas(OUT, A4)
    widths = [95, 42, 42, *[28] * 6, 176]
    xs = [36 + sum(widths[:i]) for i in range(11)]
    ys: list[float] = []
    for row in rows:
        notes = wrap(row[9], (SANS,), 7, 170)
        height = 6 + 9.5 * len(notes)
        if not ys or ys[-1] - height < 36:
            if ys:
                grid(page, xs, ys)
                page.showPage()
            ys = [805.9, 790.4]
            box(page, HexColor("#37474f"), 36, 790.4, 523, 15.5)
            page.setFillGray(1)
            page.setFont(SANS_BOLD, 7)
            for x, name in zip(xs, head[:10]):
                page.drawString(x + 3, 795.4, name)
            page.setFont(SANS, 7)
        y = ys[-1]
        box(page, HexColor(row[10]), xs[1], y - height, 42, height)
        box(page, PALE, xs[8], y - height, 28, height)
        page.setFillGray(0)
        text = page.beginText()
        for x, cell in zip(xs, row[:9]):
            text.setTextOrigin(x + 3, y - 10.5)
            text.textLine(cell)
        for i, (line, _) in enumerate(notes):
            text.setTextOrigin(xs[9] + 3, y - 10.5 - 9.5 * i)
            text.textLine(line)
        page.drawText(text)
        ys.append(y - height)
    grid(page, xs, ys)
    page.save()


def booklet(head: list[str], rows: list[list[str]]) -> None:
    load(SANS_BOLD, *SERIF)
    page, top, width = Canvas(OUT, A5), 553.3, 335.5

    def number() -> None:
        page.setFont(SERIF[0], 9.5)
        page.drawCentredString(210, 20, str(page.getPageNumber()))

    def room(y: float, height: float) -> float:
        if y - height >= 42:
            return y
        number()
        page.showPage()
        return top

    y = top
    for kind, text in rows:
        if kind == "h":
            y = room(y, 56)
            y -= 9 * (y < top)
            page.setFont(SANS_BOLD, 14)
            page.drawString(42, y - 10, text)
            y -= 15
        elif kind == "p":
            lines = wrap(text, SERIF, 9.5, width)
            for i, (line, used) in enumerate(lines, 1):
                y = room(y, 13)
                slack = (width - used) / max(1, line.count(" ")) if i < len(lines) else 0
                serif_line(page, 42, y - 10, line, 9.5, slack)
                y -= 13
        else:
            y = room(y, 85)
            box(page, PALE, 42, y - 17, 335, 17)
            page.setFillGray(0)
            grid(page, [42, 92, 292, 377], [y - 17 * i for i in range(6)])
            page.setFont(SERIF[0], 9.5)
            for row in text.split(";"):
                for x, cell in zip((45, 95, 295), row.split("|")):
                    page.drawString(x, y - 12, cell)
                y -= 17
        y -= 6
    number()
    page.save()


with open(DATA, encoding="utf-8", newline="") as data:
    header, *records = csv.reader(data)
{"deck": deck, "roster": roster, "booklet": booklet}[KIND](header, records)
