"""Writes the workbooks beside this file. It needs openpyxl, XlsxWriter, xlwt and msoffcrypto-tool."""

import os
import zipfile
from datetime import date, datetime, time

import openpyxl
import xlsxwriter
import xlwt
from msoffcrypto.format.ooxml import OOXMLFile
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

os.chdir(os.path.dirname(os.path.abspath(__file__)))
CLEAN = [["사과", "apple"], ["배", "pear"], ["얼음 과자", "ice pop"]]


def by_openpyxl(name, rows, finish=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    finish(book.active)
    book.save(name)


def filled(book, name, rows, top=0, left=0):
    sheet = book.add_worksheet(name)
    for at, row in enumerate(rows):
        sheet.write_row(top + at, left, row)
    return sheet


by_openpyxl("clean.xlsx", CLEAN)
by_openpyxl("no-results.xlsx", [["7×8", "=7*8"], ["6×9", "=6*9"]])
by_openpyxl("far.xlsx", CLEAN, lambda sheet: sheet.__setitem__("XFD1048576", "x"))
by_openpyxl("empty.xlsx", [])
by_openpyxl("senses.xlsx", [["배", "pear"], [None, "ship"], ["눈", "snow"]], lambda sheet: sheet.merge_cells("A1:A2"))
by_openpyxl(
    "typed.xlsx",
    [
        [CellRichText("사", TextBlock(InlineFont(b=True), "과")), " apple "],
        ["배", "pear", "a note; with \"marks\",\tand a tab"],
        ["얼음\n과자", "ice\u00a0pop"],
    ],
)

with xlsxwriter.Workbook("titled.xlsx") as book:
    rows = [["번호", "단어", "뜻"]] + [[at + 1, *pair] for at, pair in enumerate(CLEAN)]
    sheet = filled(book, "낱말", rows, top=3, left=1)
    sheet.merge_range("B1:D2", "3단원 낱말", book.add_format({"bold": True}))
    sheet.write_blank("XFD1048576", None, book.add_format({"border": 1}))
    book.add_worksheet("Sheet2")

with xlsxwriter.Workbook("grouped.xlsx") as book:
    filled(book, "Sheet1", CLEAN, left=1).merge_range("A1:A3", "간식")

with xlsxwriter.Workbook("formulas.xlsx") as book:
    sheet = filled(book, "Sheet1", [pair[:1] for pair in CLEAN])
    for at, (_, back) in enumerate(CLEAN):
        sheet.write_formula(at, 1, f'=LOWER("{back.upper()}")', None, back)

with xlsxwriter.Workbook("zeros.xlsx") as book:
    filled(book, "Sheet1", [["7×8", "=7*8"], ["6×9", "=6*9"]])

with xlsxwriter.Workbook("sheets.xlsx") as book:
    filled(book, "1과", [["물", "water"], ["불", "fire"]])
    book.add_worksheet("빈 시트")
    filled(book, "정답", [["a", "b"], ["c", "d"]]).hide()
    filled(book, "<b>2과", CLEAN)
    filled(book, "메모", [["see"]], top=4999)

for name, options in [("values.xlsx", {}), ("values-1904.xlsx", {"date_1904": True})]:
    with xlsxwriter.Workbook(name, options) as book:
        sheet, day = book.add_worksheet(), date(1945, 8, 15)
        # Each row has what a person sees, and then the value.
        for at, (seen, value, form) in enumerate(
            [
                ("3", 3.0, "General"),
                ("0.3", 0.1 + 0.2, "General"),
                ("-2.5", -2.5, "General"),
                ("12345678901", 12345678901, "General"),
                ("3.10", 3.1, "0.00"),
                ("007", 7, "000"),
                ("25%", 0.25, 9),
                ("3/4", 0.75, 12),
                ("1,500", 1500, 41),
                ("1,500원", 1500, '#,##0"원"'),
                ("₩1,500", 1500, "[$₩-412]#,##0"),
                ("1945-08-15", day, 14),
                ("1945-08-15", day, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy"),
                ("1945년 08월 15일", day, 31),
                ("8월 15일", day, 'm"월"\\ d"일";@'),
                ("15 Aug 1945", day, "d mmm yyyy"),
                ("1945-08-15 12:30", datetime(1945, 8, 15, 12, 30), 22),
                ("9:05", time(9, 5), 20),
                ("TRUE", True, "General"),
            ]
        ):
            sheet.write_string(at, 0, seen)
            sheet.write(at, 1, value, book.add_format({"num_format": form}))

old = xlwt.Workbook()
old.add_sheet("Sheet1").write(0, 0, "사과")
old.save("old.xls")

with open("titled.xlsx", "rb") as plain, open("password.xlsx", "wb") as locked:
    OOXMLFile(plain).encrypt("1234", locked)

with zipfile.ZipFile("archive.zip", "w") as archive:
    archive.writestr("words.csv", "cat,chat\ndog,chien\n")

with zipfile.ZipFile("other.ods", "w") as archive:
    archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    archive.writestr("content.xml", "<office:document-content/>")

with zipfile.ZipFile("clean.xlsx") as clean, zipfile.ZipFile("swollen.xlsx", "w", zipfile.ZIP_DEFLATED) as swollen:
    for part in clean.namelist():
        swollen.writestr(part, clean.read(part) + b" " * (20_000_000 if "sheet1" in part else 0))
