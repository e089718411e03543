# Casting a spell that was never prepared. There are no delays: it works or it does not.
name: unprepared
description: 2d6 - spell level, +1 at caster levels 6, 9, 12 and so on; 7 or more works.
extends: hybrid

# Nothing is memorized, so there is no copy to spend.
resource: at-will

casting:
  terms:
    level: max(0, floor(level / 3) - 1)
    spell: -spellLevel
  rows:
    # "natural" is what the dice show; "total" has the terms added. A row that tests both needs both.
    - { natural: 12, total: 10+, outcome: oversuccess }
    - { total: 7+, outcome: success }
    - { total: 2-6, outcome: fail }
    - { total: 1 or less, outcome: fumble }
