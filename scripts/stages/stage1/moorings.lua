-- Three lessons, each with one thing to try it on: launching the Moonlet, docking it behind, and focus.

local banner = require("lib.banner")
local field = require("lib.field")
local moonlet = require("lib.moonlet")
local rear = require("lib.rear")

local DRONES = 4
local DRONE_SPEED = 340
local CLEARANCE = 200 -- how far beside a ship the drones pass

-- Whoever missed the first crystal gets another chance.
local function supply()
  for _, player in ipairs(world.players()) do
    if not moonlet.of(player) then
      spawn("base:crystal_straight", { x = 700, y = player.entity and player.entity.y or field.MIDDLE })
    end
  end
end

-- They come level with a ship that has its Moonlet on its tail, and pass beside any other.
local function drones_from_behind()
  local ship = field.random_ship()
  local pod = ship and moonlet.of(ship.player)
  local y = ship and ship.y or field.MIDDLE
  if not (pod and pod.parent and pod:get("base:moonlet").facing == -1) then
    y = y + (y < field.MIDDLE and CLEARANCE or -CLEARANCE)
  end
  rear.warn(y)
  for _ = 1, DRONES do
    local drone = spawn("base:drone", { x = rear.ENTRY, y = y })
    drone.flip_x = true
    drone:move{ vx = DRONE_SPEED }
    wait(0.35)
  end
end

define.wave("base:moorings", {
  linger = 1,
  run = function()
    supply()
    emit("base:lesson_due", "launch")
    wait(1)
    spawn("base:buoy", { x = field.ENTRY, y = 360, data = { quiet = true } })
    wait(2)
    spawn("base:buoy", { x = field.ENTRY, y = 680, data = { quiet = true } })
    wait(6)

    banner.hint("Something is coming from behind. A Moonlet on your tail would stop it", 7)
    wait(3.5)
    for _ = 1, 2 do
      drones_from_behind()
      wait(1)
    end

    emit("base:lesson_due", "focus")
    spawn("base:buoy", { x = field.ENTRY, y = 200 })
    wait(0.7)
    spawn("base:buoy", { x = field.ENTRY, y = 830 })
    wait(9)
  end,
})
