"""Validates notebooks, runs them in a Jupyter kernel from a new empty folder, and prints what each one's cells gave, as JSON.

The cells that all of them start with are run once. Each notebook then goes on from the variables that those left.
"""

import json
import os
import sys
import tempfile

import nbformat
from nbclient import NotebookClient

KEEP = "_kept = dict(globals())"
RESTORE = "(lambda names, kept: (names.clear(), names.update(kept, _kept=kept)))(globals(), _kept);"


def code_cells(file):
    with open(file, encoding="utf-8") as text:
        # Reading it with nbformat would mend some faults first.
        nbformat.validate(nbformat.from_dict(json.load(text)), relax_add_props=False)
    return [cell for cell in nbformat.read(file, as_version=4).cells if cell.cell_type == "code"]


def given_by(cells):
    outputs = [output for cell in cells for output in cell.outputs]
    return {
        "printed": "".join(output.text for output in outputs if output.get("name") == "stdout"),
        "warnings": [output.text for output in outputs if output.get("name") == "stderr"],
        "errors": [f"{output.ename}: {output.evalue}" for output in outputs if output.output_type == "error"],
    }


def run(files):
    notebooks = [code_cells(file) for file in files]
    shared = len(os.path.commonprefix([[cell.source for cell in cells] for cells in notebooks]))
    start = notebooks[0][:shared]
    whole = nbformat.read(files[0], as_version=4)
    whole.cells = [*start, nbformat.v4.new_code_cell(KEEP)]
    for cells in notebooks:
        whole.cells += [*cells[shared:], nbformat.v4.new_code_cell(RESTORE)]
    with tempfile.TemporaryDirectory() as folder:
        NotebookClient(whole, allow_errors=True, timeout=600, resources={"metadata": {"path": folder}}).execute()
    return [given_by(start + cells[shared:]) for cells in notebooks]


print(json.dumps(run(sys.argv[1:])))
