"""What one finished game can teach: the debrief, the review and its problems.

Judging, from one side's view     `schedule` shares out the time, and an `inquiry` finds better orders for one cycle,
                                  by the `mentor`, `trimming`, a `comparison` and the `understudy`
Explaining a verdict              `reasons` finds its theme, and `gains` its point, from the two orders' `contrast`
From the true position            the `account` with its `causes` and `fortunes`, `good_moves`,
                                  and `playing_on` both lines
All of it                         `game_review`, which makes a `report`

`report`, `themes`, `lines`, `problems` and `notebook` need no net. The rest need numpy, so import them late.
"""
