"""What is done with each document, wherever that happens."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from acrolex.errors import AcrolexError
from acrolex.readers.documents import read_documents
from acrolex.readers.source import OnError, ReadOptions
from acrolex.records import Document

# A task's arguments: a document, and whatever else its reader gives.
Item = tuple[Document, *tuple[Any, ...]]
Read = Callable[[str, ReadOptions, str | None], Iterator[Item]]


class BadLine(NamedTuple):
    """An error in JSON Lines. Only the first few of a file are reported."""

    error: AcrolexError


class EndOfLines:
    """Follows the last block of a JSON Lines file."""


# A file, and a task's result or one of the above or an AcrolexError.
Event = tuple[str, Any]


def read_plainly(file: str, reading: ReadOptions, input_format: str | None) -> Iterator[Item]:
    return ((document,) for document in read_documents(file, reading, input_format=input_format))


@dataclass(frozen=True, slots=True)
class Job:
    reading: ReadOptions
    input_format: str | None
    task: Callable[..., Any]
    read: Read

    def items(self, file: str, on_error: OnError) -> Iterator[Item]:
        try:
            yield from self.read(file, replace(self.reading, on_error=on_error), self.input_format)
        except AcrolexError as error:
            on_error(error)
        except Exception as error:
            on_error(_unexpected(file, error))

    def outcome(self, item: Item) -> Any:
        """The task's result, or the error that takes its place."""
        try:
            return self.task(*item)
        except AcrolexError as error:
            return error
        except Exception as error:
            return _unexpected(item[0].id, error)


def _unexpected(name: str, error: Exception) -> AcrolexError:
    return AcrolexError(f"{name}: skipped after an unexpected {error!r}; please report this")
