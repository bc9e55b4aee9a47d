-- Putting a player in a ship.

local field = require("lib.field")
local pilots = require("lib.pilots")

local ships = {}

local SPEEDS = { 540, 630, 720 } -- at each level of the engine
local FOCUS_SPEED = 240
local MARGIN = { 54, 69 } -- keeps the hull in sight, and off the status bar
local START_X = 240
local SPACING = 120 -- between the ships of a team
local CLEAR_AHEAD = 400 -- how far ahead of a new ship there should be no wall

define.component("base:ship", {
  engine = 1, -- the level of its speed
  bubble = false, -- the entity that shows its shield
  marker = false, -- the entity that shows its hitbox
})

define.action("base:focus", { title = "Focus: fly slowly", keys = { "Shift" }, buttons = { "LB", "RB" } })

local function give_control(ship, player)
  player:control(ship, {
    speed = SPEEDS[ship:get("base:ship").engine], margin = MARGIN,
    slow = { action = "base:focus", speed = FOCUS_SPEED },
  })
end

-- The height nearest to the one wanted from which the way ahead is clear.
local function clear_height(wanted)
  for _, shift in ipairs{ 0, -96, 96, -192, 192, -288, 288, -384, 384 } do
    local y = wanted + shift
    if not world.raycast(START_X, y - 24, START_X + CLEAR_AHEAD, y + 24) then
      return y
    end
  end
  return wanted
end

---Spawns a ship in a player's colours, gives them control of it, and emits `base:launched`.
---@param player Player
---@return Entity
function ships.launch(player)
  local players = world.players()
  local place = 1
  for i, other in ipairs(players) do
    if other == player then
      place = i
    end
  end
  local y = clear_height(field.MIDDLE + SPACING * (place - (#players + 1) / 2))
  local ship = spawn("base:ship", { x = START_X, y = y })
  local livery = pilots.livery(player)
  if livery.number > 1 then -- the first keeps the definition's sprite, which a mod may have patched
    ship.sprite = livery.sprite
  end
  give_control(ship, player)
  fx.play("base:warp", ship.position)
  emit("base:launched", ship, player)
  return ship
end

---Makes a ship faster by one level, up to the third.
---@param ship Entity
function ships.speed_up(ship)
  local hull = ship:get("base:ship")
  hull.engine = math.min(hull.engine + 1, #SPEEDS)
  if ship.player then
    give_control(ship, ship.player)
  end
end

return ships
