"""The rules, in plain Python on the standard library. The sections of docs/rules.md are in these files:

The sector             `setup` lays one out, and `sector` has its geometry
Orders                 `orders`
The Resolution Phase   `phase`, with `battle` for an exchange of fire and `ending` for the end check
Who knows what         `Game.view`, and `knowledge` for who hears of each of the `events`
Luck                   `luck`

A `game` is a `position` and the record of how it came about. `resolve` gives the next one.
"""
