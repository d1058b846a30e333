"""A tree of moves set out in rows for reading, of which only a stretch is shown at a time."""

from dataclasses import dataclass, field

from lasca.rules.node import Node

ROWS_A_PAGE = 40
_MOVES_IN_A_VARIATION_ROW = 12


@dataclass
class Row:
    """A move of each side in the main line, or a run of moves in a variation."""

    depth: int
    opens_variation: bool
    nodes: list[Node] = field(default_factory=list)


class Rows:
    """A tree's rows, and the number of each node. Make new ones when the tree changes."""

    def __init__(self, root: Node, notes: bool = True) -> None:
        """Lay out the tree or, without `notes`, only its bare main line."""
        self.notes = notes
        self.all: list[Row] = []
        self.nodes = [root]
        self.number = {root: 0}  # Each node's place in `nodes`.
        self._row_of = {root: 0}
        pending = [(node, 0) for node in root.children[:1]]  # A stack, in place of recursion.
        while pending:
            node, depth = pending.pop()
            siblings = node.parent.children if node.parent else [node]
            self._add(node, depth, opens_variation=siblings[0] is not node)
            pending += [(child, depth) for child in node.children[:1]]
            if notes and siblings[0] is node:
                pending += [(other, depth + 1) for other in reversed(siblings[1:])]

    def around(self, node: Node) -> range:
        """The rows to show: the node's page, and one on either side."""
        page = self._row_of[node] // ROWS_A_PAGE
        return range(max(0, page - 1) * ROWS_A_PAGE, min(len(self.all), (page + 2) * ROWS_A_PAGE))

    def _add(self, node: Node, depth: int, opens_variation: bool) -> None:
        last = self.nodes[-1]
        if not self.all or opens_variation or last is not node.parent:
            breaks = True
        elif depth:
            breaks = len(self.all[-1].nodes) >= _MOVES_IN_A_VARIATION_ROW
        else:
            breaks = node.ply % 2 == 1 or (self.notes and bool(last.comment or node.lead_in))
        if breaks:
            self.all.append(Row(depth, opens_variation))
        self.all[-1].nodes.append(node)
        self.number[node], self._row_of[node] = len(self.nodes), len(self.all) - 1
        self.nodes.append(node)
