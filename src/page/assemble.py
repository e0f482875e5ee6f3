#!/usr/bin/env python3
"""Gathers the page's files, compressed, into a folder, and lists them for a GResource."""

import argparse
import gettext
import gzip
import io
import json
import math
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

# The size of a cell in each sheet of pictures (docs/art.md).
CELLS = {"back-compass": (250, 350), "cards": (250, 350), "emblems": (200, 200),
         "friends": (200, 200), "regulars": (200, 200)}
LARGEST_COUNT = 500  # that a sentence can hold: the highest target


def symbols_of(sheet: Path) -> str:
    """A sheet's drawing, with its name before every id, and a symbol for each picture."""
    width, height = CELLS[sheet.stem]
    text = sheet.read_text(encoding="utf-8")
    body = text[text.index(">", text.index("<svg")) + 1:text.rindex("</svg>")]
    parts = [re.sub(r'(\bid="|href="#|url\(#)', rf"\1{sheet.stem}.", body)]
    for picture in ElementTree.fromstring(text).findall("*[@id]"):
        place = picture.get("transform") or f"{picture.get('x', 0)} {picture.get('y', 0)}"
        x, y = (float(number) for number in (re.findall(r"[\d.]+", place) + ["0"])[:2])
        box = f"{math.floor(x / width) * width} {math.floor(y / height) * height} {width} {height}"
        name = picture.get("id")
        parts.append(f'<symbol id="picture-{name}" viewBox="{box}">'
                     f'<use href="#{sheet.stem}.{name}"/></symbol>')
    return "".join(parts)


def join_sheets(sheets: list[Path]) -> bytes:
    symbols = "".join(symbols_of(sheet) for sheet in sheets)
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{symbols}</defs></svg>'.encode()


def run(*command: str | Path, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def catalogue_of(po: Path, template: bytes) -> bytes:
    """The translations of the template's strings. `forms` has the plural form for each count."""
    merged = run("msgmerge", "--quiet", "--no-fuzzy-matching", "-o-", po, "-", given=template)
    compiled = vars(gettext.GNUTranslations(io.BytesIO(run("msgfmt", "-o-", "-", given=merged))))
    texts: dict[str, list[str]] = {}
    for key, text in compiled["_catalog"].items():
        texts.setdefault(key if isinstance(key, str) else key[0], []).append(text)
    del texts[""]
    forms = [compiled["plural"](count) for count in range(LARGEST_COUNT + 1)]
    return json.dumps({"forms": forms, "texts": texts}, ensure_ascii=False).encode()


def gather(options: argparse.Namespace) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in options.files}
    files["pictures.svg"] = join_sheets(options.sheets)
    template = run("xgettext", "--from-code=UTF-8", "--keyword=_", "--keyword=N_",
                   "--keyword=C_:1c,2", "--output=-", *options.sources)
    for po in options.catalogues:
        files[f"language-{po.stem}.json"] = catalogue_of(po, template)
    languages = " ".join(["en"] + [po.stem for po in options.catalogues])
    files["index.html"] = files["index.html"].replace(b"@LANGUAGES@", languages.encode())
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prefix", required=True)
    parser.add_argument("--list", type=Path, required=True, help="the files go beside it")
    for name in ("--files", "--sheets", "--sources", "--catalogues"):
        parser.add_argument(name, type=Path, nargs="+", required=True)
    options = parser.parse_args()

    plain = gather(options)
    files = {f"{name}.gz": gzip.compress(data, mtime=0) for name, data in plain.items()}
    files["index.html"] = plain["index.html"]
    folder = options.list.parent / "served"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    entries = "".join(f"<file>{name}</file>" for name in sorted(files))
    options.list.write_text(
        f'<gresources><gresource prefix="{options.prefix}">{entries}</gresource></gresources>\n')


if __name__ == "__main__":
    main()
