"""Damaged files give records or a clear error, and their rows can always be written."""

import gzip
import io
import json
import random

import openpyxl
import pytest

from afazio.errors import InputError
from afazio.formats import RowEncoder, read_records

TABLE = [
    ["id", "premise", "hypothesis", "label"],
    *[[n, "Zoë ran.", "Ann sat.", "e"] for n in "123"],
]
OBJECTS = [dict(zip(TABLE[0], row, strict=True)) | {"tags": ["x"]} for row in TABLE[1:]]
CSV = "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in TABLE)
PAIRS = '<pair id="1" value="TRUE"><t>Zoë ran.</t><h>Ann &amp; Bob sat.</h></pair>\n' * 3
SPLINTERS = [
    *(bytes([byte]) for byte in b"\"'\\,;\t\r\n\0[]{}<>&=-\xff\xc3"),
    *(b"\xff\xfe", b"\xef\xbb\xbf", b"null", b"1e999", b"\\ud800", b"9" * 5000, b"<pair>", b"&x;"),
]


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in TABLE:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


SEEDS = {
    "a.csv": CSV.encode(),
    "utf16.csv": CSV.encode("utf-16"),
    "a.csv.gz": gzip.compress(CSV.encode(), mtime=0),
    "a.tsv": "".join("\t".join(row) + "\n" for row in TABLE).encode(),
    "a.jsonl": "".join(json.dumps(item) + "\n" for item in OBJECTS).encode(),
    "a.json": json.dumps(OBJECTS, indent=1).encode(),
    "a.xml": f'<?xml version="1.0" encoding="UTF-8"?><c>{PAIRS}</c>'.encode(),
    "a.xlsx": workbook(),
}


def damaged(content, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(content) + 1)
        end = start + chance.choice([0, 0, 1, 1, 5, 40])
        content = content[:start] + chance.choice([b"", *SPLINTERS]) + content[end:]
    return content


@pytest.mark.parametrize("name", SEEDS)
def test_damage_never_raises_anything_but_an_input_error(tmp_path, name):
    chance, path = random.Random(name), tmp_path / name
    for _ in range(400):
        path.write_bytes(damaged(SEEDS[name], chance))
        try:
            records = list(read_records(path))
        except InputError as error:
            assert str(error).startswith(str(path))
            continue
        for record in records:
            assert record.error or (record.problem.premises and record.problem.hypothesis)
            fields = record.row.fields
            assert json.loads(RowEncoder("jsonl").encode(fields)).keys() == fields.keys()
            assert RowEncoder("tsv", list(fields)).encode(fields).count(b"\n") == 1
