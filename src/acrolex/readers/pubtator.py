"""PubTator: the title and abstract of each id, streamed. Annotations are passed over."""

import re
from collections.abc import Iterator

from acrolex.errors import AcrolexError
from acrolex.readers.builder import Builder
from acrolex.readers.decoding import opening_text, wide_encoding
from acrolex.readers.lines import MAX_REPORTED_LINES, bounded_lines, decode_line
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document, Place

_TEXT_LINE = re.compile(r"([^|\t]+)\|([ta])\|(.*)")
_ANNOTATION = re.compile(r"[^\t]+\t[^\t]*\t")


def read_pubtator(source: Source, options: ReadOptions) -> Iterator[Document]:
    name, last_kind, builder = "", "", Builder()
    for number, line in _text_lines(source, options):
        identifier, kind, text = line.groups()
        if name and (identifier != name or (last_kind, kind) != ("t", "a")):
            yield builder.finish(name)
            builder = Builder()
        elif name:
            # The format counts one character between the title and the abstract.
            builder.add("\n")
        name, last_kind = identifier, kind
        span = builder.add(text, Place(line=number, column=line.start(3) + 1))
        if kind == "t":
            builder.mark(span, "heading")
    if name:
        yield builder.finish(name)


def _text_lines(source: Source, options: ReadOptions) -> Iterator[tuple[int, re.Match[str]]]:
    opening_text(source, options.encoding)  # Refuses what is not text.
    encoding = options.encoding or wide_encoding(source.head)
    bad_lines = 0
    for number, line in enumerate(bounded_lines(source, encoding, options.max_bytes), 1):
        where = f"{source.name}:{number}"
        try:
            if line is None:
                raise options.too_large(where)
            if match := _TEXT_LINE.match(decode_line(line, where, encoding)):
                yield number, match
            elif line.strip() and not _ANNOTATION.match(line):
                raise AcrolexError(
                    f"{where}: not a PubTator line; write ID|t|title, ID|a|abstract or an "
                    "annotation with tabs"
                )
        except AcrolexError as error:
            bad_lines += 1
            if bad_lines <= MAX_REPORTED_LINES:
                options.on_error(error)
    if bad_lines > MAX_REPORTED_LINES:
        unreported = bad_lines - MAX_REPORTED_LINES
        options.on_error(AcrolexError(f"{source.name}: more bad lines skipped: {unreported}"))
