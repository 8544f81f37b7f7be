"""Run in a new interpreter: prints the seconds and peak bytes that a first result takes."""

import sys
import time

start = time.perf_counter()
import acrolex  # noqa: E402 (the import is what is timed)

pairs = acrolex.extract("The crew checked the ground penetrating radar (GPR) before dawn.")
seconds = time.perf_counter() - start
if not pairs:
    sys.exit("acrolex found no pair in the start-up text")

if sys.platform == "linux":
    # On Linux, ru_maxrss starts from the size of the parent process.
    with open("/proc/self/status") as status:
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM:")) * 1024
else:
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak *= 1 if sys.platform == "darwin" else 1024
print(seconds, peak)
