"""Builds small .xlsx and .ods files."""

import io
import zipfile

OFFICE = "http://schemas.openxmlformats.org"


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def xlsx(sheets, more=""):
    def cell(place, value):
        if isinstance(value, int):
            return f'<c r="{place}"><v>{value}</v></c>'
        return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>' if value else ""

    members, listed, links = {}, "", ""
    for sheet, (name, rows) in enumerate(sheets.items(), 1):
        data = "".join(
            f'<row r="{row}">{"".join(cell(f"{column}{row}", value) for column, value in zip("ABCDEF", cells, strict=False))}</row>'
            for row, cells in enumerate(rows, 1)
        )
        members[f"xl/worksheets/sheet{sheet}.xml"] = (
            f"<worksheet><sheetData>{data}{more}</sheetData></worksheet>"
        )
        listed += f'<sheet name="{name}" sheetId="{sheet}" r:id="rId{sheet}"/>'
        links += f'<Relationship Id="rId{sheet}" Type="{OFFICE}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet{sheet}.xml"/>'
    members["_rels/.rels"] = (
        f'<Relationships><Relationship Id="rId1" Type="{OFFICE}/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>'
    )
    members["xl/workbook.xml"] = (
        f'<workbook xmlns:r="{OFFICE}/officeDocument/2006/relationships"><sheets>{listed}</sheets></workbook>'
    )
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(members)


def ods(sheets, more=""):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'

    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + f"{more}</table:table>"
        for name, rows in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content><office:spreadsheet>{tables}</office:spreadsheet></office:document-content>",
        }
    )


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}
