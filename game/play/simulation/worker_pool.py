"""Plays an encounter on every core, in the background.

The standard pools cannot both stop in mid-battle and notice a worker's death, so each worker is a plain
process, fed by a thread of its own. Those threads never touch a World.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from game.play.simulation.batch_battles import Encounter, Ending, seeds
from game.play.simulation.tally import Tally

_SPAWN = multiprocessing.get_context("spawn")  # the same on every system, and safe beside a window


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class WorkerPool:
    """Plays battles in workers. Results count in seed order, so a stopped run equals a shorter one."""

    def __init__(self, encounter: Encounter, battles: int, seed: int, cores: int | None = None) -> None:
        self.battles, self.seed, self.tally = battles, seed, Tally(encounter)
        self.stopped = False
        self.fault = ""  # why the run stopped early, if it failed
        self._encounter, self._waiting = encounter, enumerate(seeds(seed, battles))
        self._played: dict[int, Ending] = {}
        self._workers: list[BaseProcess] = []
        self._lock, self._result_ready = threading.Lock(), threading.Event()
        for _ in range(min(battles, cores or all_cores())):
            threading.Thread(target=self._feed, daemon=True).start()

    @property
    def running(self) -> bool:
        return not self.stopped and self.tally.battles < self.battles

    def collect(self, wait: float = 0) -> None:
        """Brings the tally up to date, after waiting at most that many seconds for a result."""
        self._result_ready.wait(wait)
        self._result_ready.clear()
        while not self.stopped and self.tally.battles in self._played:
            self.tally.add(self._played.pop(self.tally.battles))
        if self.fault or not self.running:
            self.stop()

    def stop(self) -> None:
        """Kills the workers, and waits until all have ended."""
        with self._lock:
            self.stopped = True
            for worker in self._workers:
                worker.kill()
            while self._workers:
                self._workers.pop().join()

    def _feed(self) -> None:
        try:
            if pipe := self._start_worker():
                with pipe:
                    pipe.send(self._encounter)
                    self._send_battles(pipe)
        except (EOFError, OSError) as error:
            if not self.stopped:
                self.fault = f"A process that plays the battles was lost ({str(error) or 'it was ended'})."
        self._result_ready.set()

    def _start_worker(self) -> "Connection | None":
        with self._lock:
            if self.stopped:
                return None
            if sys.platform != "win32":
                # Ctrl+C reaches every process of a terminal. A worker inherits this thread's block on it.
                resource_tracker.ensure_running()  # starting the tracker later would lift the block
                signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            ours, theirs = _SPAWN.Pipe()
            with theirs:
                worker = _SPAWN.Process(target=_work, args=(theirs,), daemon=True)
                worker.start()
            self._workers.append(worker)
            return ours

    def _send_battles(self, pipe: Connection) -> None:
        while True:
            with self._lock:
                if (turn := next(self._waiting, None)) is None:
                    return
            pipe.send(turn[1])
            if isinstance(ending := pipe.recv(), str):
                self.fault = f"Battle {turn[0] + 1} of seed {self.seed} could not be played: {ending}"
                return
            self._played[turn[0]] = ending
            self._result_ready.set()


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the pipe is closed when there is no more to play
        encounter: Encounter = pipe.recv()
        board = encounter.setup.lay_board()
        gc.freeze()  # the collector need not walk the whole program again and again
        while True:
            seed = pipe.recv()
            try:
                pipe.send(encounter.play(board, seed))
            except Exception as error:
                pipe.send(traceback.format_exception_only(error)[-1].strip())


def _end_with_parent() -> None:
    """Ends this worker when its parent process ends, even if the parent was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
