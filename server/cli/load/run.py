"""Starts the playing processes, and gathers their tallies."""

import multiprocessing
import signal
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait

from .plan import LoadPlan
from .tally import Tally
from .worker import work


class WorkerDied(Exception):
    pass


@dataclass
class Run:
    plan: LoadPlan
    seconds: list[Tally] = field(default_factory=list)
    total: Tally = field(default_factory=Tally)
    played: float = 0
    """This is in seconds, and is less than planned after Ctrl-C."""

    def add(self, second: int, tally: Tally) -> None:
        self.seconds += [Tally() for _ in range(len(self.seconds), second + 1)]
        self.seconds[second].add(tally)
        self.total.add(tally)


def play(plan: LoadPlan, on_second: Callable[[Run, int], None]) -> Run:
    """Plays the whole run, and calls `on_second` for each second once every process has reported it."""
    context = multiprocessing.get_context("spawn")
    run, workers, shown = Run(plan), [], 0
    reported: dict[Connection, int] = {}
    for process in range(plan.processes):
        ours, theirs = context.Pipe(duplex=False)
        workers.append(context.Process(target=work, args=(plan, process, theirs), daemon=True))
        workers[-1].start()
        theirs.close()
        reported[ours] = -1

    def interrupt(*_: object) -> None:
        for worker in workers:
            worker.terminate()

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        while reported:
            ready = wait(list(reported))
            for pipe in [pipe for pipe in reported if pipe in ready]:
                match pipe.recv():
                    case (second, tally):
                        run.add(second, tally)
                        reported[pipe] = second
                    case played:
                        run.played = max(run.played, played)
                        del reported[pipe]
            while shown <= min(reported.values(), default=-1) and shown < int(plan.seconds):
                on_second(run, shown)
                shown += 1
    except EOFError:
        raise WorkerDied("A playing process stopped before the end of the run.") from None
    finally:
        signal.signal(signal.SIGINT, before)
        for worker in workers:
            worker.join(timeout=0 if reported else 5)
            worker.kill()
    return run
