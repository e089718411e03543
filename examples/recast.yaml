# A spell that fails can be tried again next round. A fumble still spends it.
name: recast
description: A failed spell is kept.
extends: hybrid

options:
  failedSpell: kept
