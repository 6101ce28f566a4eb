"""The `tidings-mcp` command, which starts without the SDK so as to say that it is missing."""

import argparse
from importlib.util import find_spec

from . import __version__


def main() -> None:
    about = "Serves tidings' tools to an agent, by the Model Context Protocol on standard streams."
    parser = argparse.ArgumentParser(prog="tidings-mcp", description=about)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument(
        "--memory", metavar="FILE", help="the file of follow [default: the command's]"
    )
    arguments = parser.parse_args()
    if find_spec("mcp") is None:
        parser.exit(1, "tidings-mcp: the MCP SDK is missing; install tidings[mcp]\n")

    from ._server import server

    server(arguments.memory).run()
