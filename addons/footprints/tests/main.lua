local patches = hafen.virtual():patch()

local function patchesAt(gob)
  return patches:list(function(patch) return patch:info().anchor == gob:id() end)
end

test(":footprints lays each hitbox, and takes them up again", function(t)
  local tree = t:session():world():gob():nearest("/trees/")
  t:equal(patches:count(), 0)
  t:command("footprints"):advance(2):screenshot("hitboxes")
  t:equal(#patchesAt(tree), #tree:hitbox())
  t:equal(patchesAt(tree)[1]:occluded(), true)
  hafen.client():options():addon():option():get("through"):value(true)
  t:advance(2)
  t:equal(patchesAt(tree)[1]:occluded(), false)
  t:command("footprints")
  t:equal(patches:count(), 0)
end)

test("its key lays a circle round what has a reach", function(t)
  local world = t:session():world()
  local tree = world:gob():nearest("/trees/")
  RADII[tree:name()] = { reach = 40, color = { 1, 2, 3 } }
  t:assign("Show radii", "F6"):key("F6"):advance(2)
  local corner = world:position(patchesAt(tree)[1]:info().pieces[1][1])
  t:equal(math.floor(corner:distance(tree:position()) + 0.5), 40)
end)
