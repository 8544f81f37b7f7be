"""The files that a LaTeX document includes, kept within its folder and its size limit."""

from collections.abc import Iterator
from pathlib import Path

from acrolex.errors import AcrolexError
from acrolex.readers.decoding import decode, wide_encoding
from acrolex.readers.latex_tokens import Token, tokens_of
from acrolex.readers.source import ReadOptions, Source, open_source

# Macros may multiply a document only so far: a few lines can otherwise ask for endless work.
_FREE_WORK = 300_000
_WORK_PER_BYTE = 10


class Files:
    """One document's sources. `restart` begins a reading of them."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        self.name = source.name
        self.problems: dict[str, None] = {}
        self._options = options
        self._main = source.read_all(options)
        self._path = Path(source.name)
        self._open: set[Path] = set()
        self._seen: set[Path] = set()
        self._size = self._work_left = 0

    def restart(self) -> Iterator[Token]:
        """The main file's tokens."""
        self._open, self._seen = {self._path.resolve()}, set()
        self._size = len(self._main)
        self._work_left = _FREE_WORK + _WORK_PER_BYTE * self._size
        return tokens_of(self._decoded(self._main, self.name))

    def spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise AcrolexError(
                f"{self.name}: its macros, braces or included files nest or repeat too much; "
                "check that it compiles, or read its PDF"
            )

    def include(self, name: str, command: Token) -> Iterator[Token]:
        """The tokens of that file. If it can't be had, there are none, and a problem is noted."""
        try:
            path = self._find(name)
            with open_source(path) as source:
                data = source.read_all(self._options)
            text = self._decoded(data, str(path))
        except AcrolexError as error:
            where = f"{command.place.file or self.name}: line {command.place.line}"
            self.problems[f"{where}: cannot include {name[:100]!r}: {error}"] = None
            return
        self._size += len(data)
        if self._size > self._options.max_bytes:
            raise self._options.too_large(f"{self.name} with the files that it includes")
        self.spend(100 + len(data) // 4 if path in self._seen else -_WORK_PER_BYTE * len(data))
        self._seen.add(path)
        self._open.add(path)
        folder = self._path.parent
        yield from tokens_of(text, str(folder / path.relative_to(folder.resolve())))
        self._open.discard(path)

    def _find(self, name: str) -> Path:
        if self.name == "<stdin>":
            raise AcrolexError("standard input has no folder; name the file instead")
        try:
            folder = self._path.parent.resolve()
            for candidate in (f"{name}.tex", name):
                path = (folder / candidate).resolve()
                if not path.is_relative_to(folder):
                    raise AcrolexError("it is outside the document's folder; copy it there")
                if path in self._open:
                    raise AcrolexError("it would include itself; remove the cycle")
                if path.is_file():
                    return path
        except (OSError, ValueError, RuntimeError) as error:
            raise AcrolexError("the path cannot be followed; check it and its links") from error
        raise AcrolexError("no such file in the document's folder; check the path")

    def _decoded(self, data: bytes, name: str) -> str:
        return decode(data, name, self._options.encoding or wide_encoding(data[:4096]))
