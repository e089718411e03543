# Clerics memorize nothing. They ask, and a god who says no does not want to be asked again today.
name: faith
description: Clerics cast at will, on Wisdom; a failure locks that spell until a rest.
extends: hybrid

classes:
  # What stands under a class applies to that class alone.
  cleric:
    resource: at-will
    casting:
      # "terms" is the whole sum. The dice and the rows stay as they were.
      terms:
        level: levelBonus(level)
        WIS: { value: abilityBonus(wis), optional: yes }
        spell: -spellLevel
    costs:
      fail: lock
      fumble: lock
