"""`afazio mcp`"""

import argparse
from contextlib import closing
from importlib.util import find_spec

from afazio.cli.judge_options import options_from
from afazio.cli.serve import add_service_options
from afazio.errors import MissingComponentError


def configure(parser: argparse.ArgumentParser) -> None:
    add_service_options(parser)


def run(args: argparse.Namespace) -> None:
    if find_spec("mcp") is None:
        raise MissingComponentError('the MCP SDK is not installed; pip install "afazio[mcp]"')
    from afazio.serving.service import Service
    from afazio.serving.tools import tool_server

    with closing(Service(options_from(args), args.assist is not None)) as service:
        service.warm_up()
        tool_server(service).run("stdio")
