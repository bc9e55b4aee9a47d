-- The Moonlet: an indestructible pod that docks with a ship, or fights on its own.
-- weapons/moonlet.lua is its behaviour.

local banner = require("lib.banner")
local pilots = require("lib.pilots")

local moonlet = {}

moonlet.LEVELS = 3

local DOCK_X = 96
local LAUNCH_SPEED = 1500
local LAUNCH_RANGE = 1100
local RECALL_SPEED = 950
local EDGE = 90 -- how far inside the field it stops
local WALL_GAP = 36
local SECONDS_BEFORE_DOCKING = 0.35

define.component("base:moonlet", {
  laser = "base:straight",
  level = 1,
  mode = "loose", -- or "docked", "launched" or "recalled"
  facing = 1, -- -1 when it is behind the ship, or was launched from there
  since = 0, -- the `world.time` of the last change of mode
  ready_at = 0, -- of its laser
  rammed_at = 0,
})

local function set_mode(pod, mode)
  local status = pod:get("base:moonlet")
  status.mode = mode
  status.since = world.time
  return status
end

---Returns a player's Moonlet, if they have one.
---@param player? Player
---@return Entity?
function moonlet.of(player)
  local pod = player and pilots.of(player).moonlet
  if pod and pod.alive then
    return pod
  end
  return nil
end

---Fixes a Moonlet to a ship's nose, or with a `facing` of -1, its tail.
---@param pod Entity
---@param ship Entity
---@param facing integer
function moonlet.dock(pod, ship, facing)
  local status = set_mode(pod, "docked")
  status.facing = facing
  ship:attach(pod, { x = DOCK_X * facing })
  audio.play("base:dock", { x = ship.x })
end

---Tells whether a Moonlet would dock with its ship if it touched it now.
---@param pod Entity
---@return boolean
function moonlet.may_dock(pod)
  local status = pod:get("base:moonlet")
  if status.mode == "launched" then
    return world.time - status.since > SECONDS_BEFORE_DOCKING
  end
  return status.mode ~= "docked"
end

---Leaves a Moonlet where it is, to fight on its own.
---@param pod Entity
function moonlet.release(pod)
  set_mode(pod, "loose")
  pod:detach()
  pod:move()
end

---Sends a docked Moonlet straight ahead, or straight back, as far as the next wall.
---@param pod Entity
function moonlet.launch(pod)
  local facing = set_mode(pod, "launched").facing
  pod:detach()
  local x = math.max(EDGE, math.min(pod.x + LAUNCH_RANGE * facing, world.width - EDGE))
  local wall_x = world.raycast(pod.x, pod.y, x, pod.y)
  if wall_x then
    x = wall_x - WALL_GAP * facing
  end
  pod:move{ to = { x = x, speed = LAUNCH_SPEED, ease = "out" } }
  audio.play("base:launch", { x = pod.x })
end

---Calls a Moonlet to a ship. It docks on whichever side it arrives.
---@param pod Entity
---@param ship Entity
function moonlet.recall(pod, ship)
  set_mode(pod, "recalled")
  pod:move{ chase = { target = ship, speed = RECALL_SPEED } }
  audio.play("base:recall", { x = pod.x })
end

---Sets a Moonlet's level, and its picture.
---@param pod Entity
---@param level integer
function moonlet.set_level(pod, level)
  level = math.max(1, math.min(level, moonlet.LEVELS))
  pod:get("base:moonlet").level = level
  pod.sprite = "base:moonlet" .. level
end

---Gives a ship's pilot a Moonlet with a laser, or changes the laser of the one that they have and raises its level.
---@param ship Entity
---@param laser LaserId
---@return Entity?
function moonlet.empower(ship, laser)
  local player = ship.player
  local pod = moonlet.of(player)
  if pod then
    moonlet.set_level(pod, pod:get("base:moonlet").level + 1)
  elseif player then
    pod = spawn("base:moonlet", ship.position)
    pod:get("base:owned").player = player
    pilots.of(player).moonlet = pod
    moonlet.dock(pod, ship, 1)
    banner.teach("The Moonlet stops bullets, and nothing can hurt it")
  else
    return nil
  end
  pod:get("base:moonlet").laser = laser
  return pod
end

return moonlet
