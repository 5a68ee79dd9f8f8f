from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option


def fetch(
    corpora: Annotated[list[str], Argument(help="Any of gum, litbank, gap, tne, winobias and openboek.")],
    output: Annotated[Path, Option(help="Gets a folder for each corpus.")] = Path("corpora"),
    archives: Annotated[str, Option(help="A folder of CORPUS.tar.xz files, to unpack in place of going online.")] = "",
) -> None:
    """Get public corpora from GitHub, each at a fixed commit."""
    from ..training import fetching

    for name in corpora:
        if (output / name).exists():
            print(f"{output / name} is already there")
        elif archives:
            fetching.fetch(Path(archives, f"{name}.tar.xz"), output / name)
        elif name in fetching.UPSTREAMS:
            fetching.fetch(fetching.UPSTREAMS[name], output / name)
        else:
            raise BadParameter(f"{name!r} is not one of {', '.join(fetching.UPSTREAMS)}")
