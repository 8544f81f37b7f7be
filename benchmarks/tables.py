"""The result of a benchmark: a table that prints as Markdown."""

from dataclasses import dataclass

Cell = str | int | float | None


@dataclass(frozen=True)
class Table:
    title: str
    method: str
    columns: list[str]
    rows: list[list[Cell]]

    def markdown(self) -> str:
        rule = ["---", *["---:"] * (len(self.columns) - 1)]
        rows = [self.columns, rule, *([_show(cell) for cell in row] for row in self.rows)]
        lines = ["| " + " | ".join(row) + " |" for row in rows]
        return "\n".join([f"## {self.title}", "", self.method, "", *lines, ""])


def _show(cell: Cell) -> str:
    if cell is None:
        return "n/a"
    if isinstance(cell, float):
        return f"{cell:.2f}" if 0 < cell < 1 else f"{cell:.1f}"
    return f"{cell:,}" if isinstance(cell, int) else cell
