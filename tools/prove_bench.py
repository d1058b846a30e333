"""Try `Engine.prove` on 16 of the book's positions that one side leads by a score of about 3,200.

python -m tools.prove_bench
"""

from lasca import Position
from lasca.engine import Engine

NODES = 1_000_000
# Drawn at random from the 119 that the book scored between 3,100 and 3,300.
POSITIONS = (
    ",b,b,b/,,/wb,Wbbbb,,wb/w,,/bw,bw,,/,,ww/w,w,w, b",
    ",,,/Wbbb,bb,b/wb,bw,,b/,Bwww,/bw,,,w/,,w/,w,,w b",
    ",Wb,b,/,,b/,b,bw,b/bbw,b,w/bw,Bwww,,/,w,/,,w,w b",
    "b,,b,b/b,b,b/b,b,,b/,wb,w/wb,w,w,w/w,w,/w,,w,w w",
    ",,b,/Wbbb,b,b/wb,wb,,b/,,w/bw,Bwww,w,/,,/,w,,w w",
    ",b,,b/wbb,b,/b,bw,bb,b/,bw,ww/,w,,/w,w,w/,w,,w b",
    ",,b,/b,,bb/wb,bb,,wwb/,,bw/bw,wb,,w/ww,w,/,w,, w",
    "Wb,b,b,b/b,,b/,,,b/b,wb,b/,w,ww,bw/,w,/w,w,w,w w",
    ",b,b,b/,,b/wb,,,wb/,,/bw,bw,Wbbb,w/,,w/w,w,w,w b",
    "b,b,b,Wbb/b,,b/,b,,wb/wb,w,/wb,,,w/w,,w/w,,w,w w",
    "Wb,,b,b/wbb,,b/wb,b,,b/,,b/,,ww,bw/w,w,/,w,w,w w",
    "Wbb,,b,b/,,wb/,,wbb,b/,wb,bW/w,,,bw/,,w/,w,w,w b",
    "b,,b,b/,bb,/b,b,bw,/,bw,/,wb,w,/ww,w,/,w,Bww,w w",
    ",b,b,b/wbb,,/b,,,wb/,b,b/,wb,,w/w,ww,w/w,,Bww, w",
    ",b,b,b/Wbbb,,/wb,,,b/wb,,/bw,,,w/,Bwww,w/,w,w, w",
    ",,b,b/,,b/Wbbbbb,,,/,b,w/bw,bww,,w/,,w/w,w,w,w b",
)


def main() -> None:
    proved = 0
    for fen in POSITIONS:
        found = Engine().prove(Position.from_fen(fen), nodes=NODES)
        proved += bool(found.winner)
        print(f"{found.winner or 'unproved'!s:8} {found.nodes:9,} nodes  {fen}", flush=True)
    print(f"{proved} of {len(POSITIONS)} proved")


if __name__ == "__main__":
    main()
