"""A local worker: reads a job and then batches from standard input, until that is closed."""

import gc
import os
import pickle
from contextlib import suppress


def serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get among the answers.
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), open(0, "rb") as requests:
        job = pickle.load(requests)
        gc.freeze()
        while True:
            answers.write(pickle.dumps(pickle.load(requests).work(job), pickle.HIGHEST_PROTOCOL))
            answers.flush()
    os._exit(0)
