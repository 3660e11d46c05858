-- World units that a thing reaches, by its resource. The server does not tell them, so these are players' measurements.
RADII = {
  ["gfx/terobjs/beehive"] = { reach = 150, color = { 240, 200, 70 } },
  ["gfx/terobjs/trough"] = { reach = 200, color = { 120, 210, 110 } },
  ["gfx/terobjs/minesupport"] = { reach = 100, color = { 110, 170, 250 } },
  ["gfx/terobjs/ladder"] = { reach = 100, color = { 110, 170, 250 } },
  ["gfx/terobjs/column"] = { reach = 125, color = { 110, 170, 250 } },
  ["gfx/terobjs/minebeam"] = { reach = 150, color = { 110, 170, 250 } },
}
