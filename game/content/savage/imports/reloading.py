"""Which guns are loaded a round at a time, where a sheet does not say."""

import re

_BY_THE_ROUND = (
    r"revolver|six[- ]?(gun|shooter)|peacemaker|derringer|dragoon|(s&w|smith & wesson).*\.357|colt python"
    r"|pump|lever[- ]action|winchester|double[- ]barrel|saw(n|ed)[- ]off|shotgun"
)
_ALL_AT_ONCE = r"drum|magazine|clip|speed ?loader|auto|street ?sweeper"
_LARGEST_TUBE = 17  # rounds


def usual_reload_rounds(name: str, shots: int | None) -> int | None:
    singly = re.search(_BY_THE_ROUND, name, re.I) and not re.search(_ALL_AT_ONCE, name, re.I)
    return 1 if singly and 1 < (shots or 0) <= _LARGEST_TUBE else None
