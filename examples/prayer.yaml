# OUR OWN EXAMPLE. Combat Casting says that a cleric's Prayer rule decides, but that rule is not published.
# This is not it: it only shows where your table's rule goes.
name: prayer
description: Our own example of a Prayer check, not the unpublished rule that Combat Casting refers to.
extends: hybrid

prayer:
  dice: d100
  target:
    WIS: 3 * wis
    level: 2 * level
    spell: -5 * spellLevel
    damage: -damage
  rows:
    # The first row that fits decides. Division rounds down.
    - { total: target / 2 or less, outcome: cast }
    - { total: target or less, outcome: saved }
    - { outcome: lost }
