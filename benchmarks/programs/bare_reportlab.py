"""The floor for printing: each row of CSV on a card, nine to a sheet, with no fitting or checks."""

import csv
import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

source, font, target = sys.argv[1:]
pdfmetrics.registerFont(TTFont("card", font))
canvas = Canvas(target, pagesize=A4)
with Path(source).open(encoding="utf-8", newline="") as file:
    for index, row in enumerate(csv.DictReader(file)):
        if index and index % 9 == 0:
            canvas.showPage()
        x, y = (10.5 + index % 3 * 63) * mm, (192.5 - index % 9 // 3 * 88) * mm
        canvas.rect(x, y, 63 * mm, 88 * mm)
        text = canvas.beginText(x + 5 * mm, y + 78 * mm)
        text.setFont("card", 14)
        text.textLines(simpleSplit(row["text"], "card", 14, 53 * mm))
        canvas.drawText(text)
canvas.save()
