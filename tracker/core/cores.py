from tracker.core.machine import usable_cores as usable_cores
