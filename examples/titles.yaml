# The Chainmail titles as a level chart, from the comments on Jeff Rients's post.
# A Seer needs 8 to cast a 1st-level spell at once and a Wizard 4; each spell level adds 1.
name: titles
description: The three-band chart, with the bonus going by Chainmail title.
extends: chainmail

tables:
  # A table with the parent's name takes its place.
  levelBonus:
    1-2: 1 # Seer
    3-6: 2 # Magician
    7-8: 3 # Warlock
    9: 4 # Sorcerer
    10+: 5 # Wizard
