from starclash import Order, Owner, View, hookimpl


class Picket:
    """Sends one unit to each empty system, and then sits still."""

    name = "picket"

    def __init__(self):
        self.memory = []  # the systems that a unit has been sent to; it survives a save

    def orders(self, view: View):
        home = view.systems[view.my_home]
        empty = [s.id for s in view.systems if s.owner is Owner.NOBODY and s.id not in self.memory]
        for target in sorted(empty, key=view.travel[home.id].__getitem__)[: home.my_units]:
            self.memory.append(target)
            yield Order(home.id, target, 1)


@hookimpl
def starclash_opponents():
    return [Picket]
