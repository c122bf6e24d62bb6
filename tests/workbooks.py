"""Workbooks written as bare XML, after ECMA-376 and OpenDocument 1.2, and CSV from rows."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml"
ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def links(*targets):
    listed = "".join(
        f'<Relationship Id="r{index}" Type="{LINKS}/{kind}" Target="{target}"/>'
        for index, (kind, target) in enumerate(targets)
    )
    return f"<Relationships>{listed}</Relationships>"


def raw_xlsx(rows, *, prolog="", strings="", after="", settings="", spelling=lambda xml: xml):
    """One sheet, `unit`, with that XML as its data."""
    sheets = f'<sheets><sheet name="unit" sheetId="1" r:id="r0"/></sheets>{settings}'
    sheet = f'{prolog}<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData>{after}</worksheet>'
    types = "".join(
        f'<Override PartName="/xl/{name}.xml" ContentType="{CONTENT}.{kind}+xml"/>'
        for name, kind in (("workbook", "sheet.main"), ("a", "worksheet"), ("s", "sharedStrings"))
    )
    parts = {
        "[Content_Types].xml": f"<Types>{types}</Types>",
        "_rels/.rels": links(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{LINKS}">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": links(("worksheet", "a.xml"), ("sharedStrings", "s.xml")),
        "xl/a.xml": sheet,
        "xl/s.xml": f'<sst xmlns="{MAIN}">{strings}</sst>',
    }
    return zipped({name: spelling(xml) for name, xml in parts.items()})


def xlsx_text(text):
    return f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>'


def xlsx(sheets, change=None):
    """By openpyxl. `change` is given the workbook before it is saved."""
    from openpyxl import Workbook

    book, content = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(content)
    return content.getvalue()


def raw_ods(sheets):
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>{rows}</table:table>"
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    content = f"<office:document-content {ODF}>{body}</office:document-content>"
    return zipped({"content.xml": content})


def ods_cell(value, attributes=""):
    if isinstance(value, bool):
        attributes += f' office:value-type="boolean" office:boolean-value="{str(value).lower()}"'
    elif isinstance(value, int | float):
        attributes += f' office:value-type="float" office:value="{value}"'
    lines = [] if value is None else str(value).split("\n")
    text = "".join(f"<text:p>{escape(line)}</text:p>" for line in lines)
    return f"<table:table-cell {attributes}>{text}</table:table-cell>"


def ods_row(*cells, times=1):
    repeated = f'table:number-rows-repeated="{times}"'
    return f"<table:table-row {repeated}>{''.join(cells)}</table:table-row>"


def ods(sheets):
    return raw_ods(
        {
            name: "".join(ods_row(*map(ods_cell, row)) for row in rows)
            for name, rows in sheets.items()
        }
    )


def delimited(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()
