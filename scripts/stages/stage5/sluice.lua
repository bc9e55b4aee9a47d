-- Gates that slide, across a passage eighteen cells high. The sluice leaves a way above it and below it by turns,
-- and its arrows light before it moves. The blast door is shut until `base:doors_open`.

local field = require("lib.field")
local rhythm = require("stages.stage5.rhythm")
local terrain = require("lib.terrain")

local WIDTH = 96
local LENGTH = 528
local PASSAGE = 864
local STROKE = PASSAGE - LENGTH
local WARNS, SLIDES = 1.3, 2.1 -- times on its path
local DOOR_SECONDS = 1.6
local AT_REST, RISING, FALLING = 1, 2, 3 -- its frames

define.path("base:sluice_slide", {
  loop = true,
  keys = {
    { time = 0, y = 0 },
    { time = SLIDES, y = 0 },
    { time = rhythm.CYCLE, y = STROKE, ease = "in_out" },
    { time = rhythm.CYCLE + SLIDES, y = STROKE },
    { time = 2 * rhythm.CYCLE, y = 0, ease = "in_out" },
  },
})

define.terrain("base:sluice_leaf", { cell = WIDTH / 2, tiles = { ["#"] = {} }, map = {
  "##", "##", "##", "##", "##", "##", "##", "##", "##", "##", "##",
} })
define.entity("base:sluice_leaf", { terrain = "base:sluice_leaf", on_hit = terrain.ricochet })
define.entity("base:sluice_picture", { sprite = "base:sluice", frame = AT_REST, layer = -6 })

local function add_leaf(self, top)
  local leaf = self:attach(spawn("base:sluice_leaf"), { x = -WIDTH / 2, y = top })
  local picture = leaf:attach(spawn("base:sluice_picture"), { x = WIDTH / 2, y = LENGTH / 2 })
  return leaf, picture
end

local function define_gate(id, run)
  define.entity(id, {
    sprite = "base:sluice_rail", layer = -7, components = { ["base:footing"] = { height = PASSAGE / 2 } }, run = run,
  })
end

-- It starts at the roof if it hangs, and otherwise on the floor.
define_gate("base:sluice", function(self)
  local raised = self.data.hangs
  local leaf, picture = add_leaf(self, -PASSAGE / 2 + (raised and 0 or STROKE))
  rhythm.wait(self, 0)
  leaf:follow("base:sluice_slide", { mirror = not raised, speed = rhythm.speed() })
  while true do
    rhythm.wait(self, WARNS)
    picture.frame = raised and FALLING or RISING
    rhythm.wait(self, SLIDES)
    if field.contains(self) then
      audio.play("base:steam", { x = self.x })
    end
    rhythm.wait(self, 0)
    picture.frame = AT_REST
    raised = not raised
  end
end)

define_gate("base:blast_door", function(self)
  if self.data.open then
    return
  end
  local upper, upper_picture = add_leaf(self, -LENGTH)
  local lower, lower_picture = add_leaf(self, 0)
  wait_for("base:doors_open")
  self.data.open = true
  upper_picture.frame = RISING
  lower_picture.frame = FALLING
  fx.play("base:steam", { at = self.position, scale = 2 })
  upper:move{ to = { y = -LENGTH - PASSAGE / 2, time = DOOR_SECONDS, ease = "in_out" } }
  lower:move{ to = { y = PASSAGE / 2, time = DOOR_SECONDS, ease = "in_out" } }
end)
