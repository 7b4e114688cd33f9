"""The Prolog toplevel, run in this process so that it calls back into this very Python."""

from dataclasses import asdict

from afazio.errors import MissingComponentError
from afazio.judging.judge import shared_judge
from afazio.options import Options
from afazio.prolog import bridge
from afazio.prolog.transports import bridge_name
from afazio.support import paths


def run_shell(options: Options | None = None) -> None:
    """Answer Prolog queries from standard input, with `library(afazio)` loaded, until it ends."""
    if bridge_name() != "janus":
        raise MissingComponentError(
            "the shell needs Janus and SWI-Prolog 9.2 or later; run: pip install janus-swi"
        )
    options = options or Options()
    shared_judge(options).settings()
    bridge.load(paths.PROLOG / "workbench" / "toplevel.pl")

    import janus_swi as janus

    chosen = asdict(options)
    pairs = [["lexicon", file] for file in chosen.pop("lexicons")]
    pairs += [["rules", file] for file in chosen.pop("rules")]
    pairs += [[name, value] for name, value in chosen.items() if value]
    # Not through the bridge, whose lock would keep other threads from judging.
    janus.cmd("workbench_toplevel", "start_shell", pairs)
