"""One module for each display."""

from ...play.news import DisplayName
from .display import Display
from .dispositions import Dispositions
from .hyperspace import Hyperspace
from .intelligence import Intelligence
from .log import OpponentLog
from .report import Report, StaffReport
from .resolution import Resolution
from .staff_tank import StaffTank
from .system import SystemDetail
from .tank import Tank
from .threats import Threats
from .times import Times

_CLASSIC = (Report, Tank, SystemDetail, Hyperspace, Times, Intelligence, Resolution, Dispositions, OpponentLog)
_STAFFS = (StaffReport, StaffTank, Threats)  # in addition, or in place of one with the same name


def new_displays(aids: bool) -> dict[DisplayName, Display]:
    kinds = (*_CLASSIC, *_STAFFS) if aids else _CLASSIC
    return {kind.name: kind() for kind in kinds}
