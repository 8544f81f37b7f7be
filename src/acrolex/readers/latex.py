"""LaTeX: the text that a document prints, with the acronyms that it declares."""

from collections.abc import Iterator

from acrolex.errors import AcrolexError
from acrolex.readers.builder import Builder
from acrolex.readers.latex_files import Files
from acrolex.readers.latex_printer import Printer, Reading
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document


def read_latex(source: Source, options: ReadOptions) -> Iterator[Document]:
    files = Files(source, options)
    first, builder = Reading(files), Builder()
    printer = Printer(first, builder)
    printer.print(files.restart())
    if printer.in_preamble:
        files.problems[f"{source.name}: has no \\begin{{document}}; add it before the text"] = None
    if first.entries:
        # A list of acronyms may come after their uses, so only now are they all known.
        builder = _read_knowing(first)
    for problem in files.problems:
        options.on_error(AcrolexError(problem))
    yield builder.finish(source.name)


def _read_knowing(first: Reading) -> Builder:
    """Open with the declared pairs that their first use does not spell out."""
    files = first.files
    trial = first
    if first.mentioned & first.entries.keys() - first.stated_at_first_use:
        trial = Reading(files, dict(first.entries), dict(first.macros))
        Printer(trial, Builder()).print(files.restart())
    reading, builder = Reading(files, dict(first.entries), dict(first.macros)), Builder()
    tokens = files.restart()
    printer = Printer(reading, builder)
    for key in first.entries:
        if key not in trial.stated_at_first_use:
            printer.print_declaration(key)
    printer.print(tokens)
    return builder
