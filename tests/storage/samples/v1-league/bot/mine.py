import json
from pathlib import Path

from _size import UNITS

from starclash import Order, hookimpl


class Mine:
    name = "mine"
    first = 1

    def orders(self, view):
        last = json.loads(Path(__file__).with_name("last.json").read_text())
        return [Order(view.my_home, view.enemy_home, UNITS)] if self.first <= view.cycle <= last else []


@hookimpl
def starclash_opponents():
    return [Mine]
