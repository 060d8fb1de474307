"""One module for each display."""

from ...play.news import DisplayName
from .chart import Chart
from .display import Display
from .dispositions import Dispositions
from .hyperspace import Hyperspace
from .intelligence import Intelligence
from .log import OpponentLog
from .report import Report, StaffReport
from .resolution import Resolution
from .staff_tank import StaffTank
from .system import StaffSystemDetail, SystemDetail
from .tank import Tank
from .threats import Threats
from .times import Times

_CLASSIC = (Report, Tank, SystemDetail, Hyperspace, Times, Intelligence, Resolution, Dispositions, OpponentLog)
# These are in addition, or in place of one with the same name.
_STAFFS = (Chart, StaffReport, StaffTank, StaffSystemDetail, Threats)


def new_displays(aids: bool) -> dict[DisplayName, Display]:
    kinds = (*_CLASSIC, *_STAFFS) if aids else _CLASSIC
    return {kind.name: kind() for kind in kinds}
