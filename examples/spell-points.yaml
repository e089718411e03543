# A pool of points in place of memorized copies. A rest refills it.
name: spell-points
description: Each spell costs its level in points, from a pool that grows with caster level.
extends: hybrid

resource: points
points:
  pool: pointsADay(level)
  cost: spellLevel

tables:
  # Up to level 14, these are the spell levels that a BECMI magic-user's slots add up to.
  pointsADay:
    1: 1
    2: 2
    3: 4
    4: 6
    5: 9
    6: 12
    7: 17
    8: 23
    9: 31
    10: 40
    11: 47
    12: 52
    13: 58
    14+: 67
