"""One module for each display."""

from ...play.news import DisplayName
from .chart import Chart
from .display import Display
from .dispositions import Dispositions
from .general_report import Report, StaffReport
from .hyperspace import Hyperspace
from .intelligence import Intelligence
from .opponent_log import OpponentLog
from .resolution import Resolution
from .staff_tank import StaffTank
from .system_detail import StaffSystemDetail, SystemDetail
from .tank import Tank
from .threat_board import Threats
from .travel_times import Times

_CLASSIC = (Report, Tank, SystemDetail, Hyperspace, Times, Intelligence, Resolution, Dispositions, OpponentLog)
# These are in addition, or in place of one with the same name.
_STAFFS = (Chart, StaffReport, StaffTank, StaffSystemDetail, Threats)


def new_displays(aids: bool) -> dict[DisplayName, Display]:
    kinds = (*_CLASSIC, *_STAFFS) if aids else _CLASSIC
    return {kind.name: kind() for kind in kinds}
