-- How the Moonlet behaves: it rams, docks, fires its laser when docked and pellets when loose, and outlives its ship.

local damage = require("lib.damage")
local definitions = require("lib.definitions")
local field = require("lib.field")
local moonlet = require("lib.moonlet")
local pilots = require("lib.pilots")

local RAM_DAMAGE = 3
local RAM_SECONDS = 0.25
local DEFAULT_COOLDOWN = 0.5
local THINK_SECONDS = 0.3
local PELLET_SPEED = 1200
local PELLET_SPREAD = { 0, 24, 50 }
local DRIFT_SPEED = 150
local EDGE = 60 -- how far inside the field it stays when loose
local FOLLOW_SLACK = 24 -- how far above or below its ship it may be without following
-- An orbit this slow holds it to an enemy. If it were attached, it would die with the enemy.
local LODGED_PERIOD = 1e6

define.action("base:moonlet", {
  title = "Launch or recall the Moonlet", label = "Moonlet", keys = { "C", "E" }, buttons = { "B" }, bot = "throw",
})
define.bullet("base:pellet", { sprite = "base:pellet", radius = 10, rotate = true, hits = { "enemy" } })

local function ship_of(pod)
  local player = pilots.behind(pod)
  return player and player.entity
end

-- Loose, it fires at the nearest enemy, and follows its ship up and down as far as the terrain allows.
local function fight_alone(self, status)
  local target = world.nearest{ team = "enemy", with = "base:enemy", near = self.position }
  if target and field.contains(target) then
    self:fire("base:pellet", {
      aim = target, count = status.level, spread = PELLET_SPREAD[status.level], speed = PELLET_SPEED,
    })
  end
  local ship = ship_of(self)
  local host = self.data.host
  if host and host.alive and field.contains(self) then
    return
  end
  self.data.host = nil
  local x = math.max(EDGE, math.min(self.x, world.width - EDGE))
  local y = ship and ship.y or self.y
  local out_of_place = x ~= self.x or math.abs(y - self.y) > FOLLOW_SLACK
  if out_of_place and not world.raycast(self.x, self.y, x, y) then
    self:move{ to = { x = x, y = y, speed = DRIFT_SPEED } }
  elseif host then
    self:move()
  end
end

local function ram(self, other, status)
  local health = other:get("base:health")
  -- What is small dies at once, or it would slip past to the ship.
  local small = health and not health.armoured and health.current <= RAM_DAMAGE
  if small or world.time >= status.rammed_at + RAM_SECONDS then
    if not small then
      status.rammed_at = world.time
    end
    damage.strike(other, { damage = RAM_DAMAGE, source = self, at = self.position + vec(30 * status.facing, 0) })
  end
  if status.mode == "launched" and other.alive then
    moonlet.release(self)
    self.data.host = other
    self:move{ orbit = { around = other, period = LODGED_PERIOD } }
  end
end

define.entity("base:moonlet", {
  sprite = "base:moonlet1", team = "player", hitbox = { circle = 40 }, role = "harmless", layer = 9,
  components = { ["base:moonlet"] = {}, ["base:owned"] = {} },
  touches = { "enemy", "player" },

  run = function(self)
    local status = self:get("base:moonlet")
    while true do
      wait(THINK_SECONDS)
      local has_stopped = status.mode == "launched" and self.vx == 0
      local has_no_ship = status.mode == "recalled" and not ship_of(self)
      if has_stopped or has_no_ship then
        moonlet.release(self)
      elseif status.mode == "loose" then
        fight_alone(self, status)
      end
    end
  end,

  on_hit = function(_, hit)
    fx.play("base:ricochet", vec(hit))
  end,

  on_touch = function(self, other)
    if other.team == "enemy" and not other.sensor then
      ram(self, other, self:get("base:moonlet"))
    elseif other.player and other == ship_of(self) and moonlet.may_dock(self) then
      self.data.host = nil
      moonlet.dock(self, other, self.x >= other.x and 1 or -1)
    end
  end,
})

on("action_pressed", function(player, action)
  if action ~= "base:moonlet" or not player.entity then
    return
  end
  local pod = moonlet.of(player)
  if pod and pod.parent then
    moonlet.launch(pod)
  elseif pod then
    moonlet.recall(pod, player.entity)
  end
end)

on("base:fired", function(ship)
  local pod = moonlet.of(ship.player)
  local status = pod and pod.parent and pod:get("base:moonlet")
  if not (pod and status) or world.time < status.ready_at then
    return
  end
  local laser = definitions.get("laser", status.laser) or definitions.get("laser", "base:straight")
  status.ready_at = world.time + (laser.cooldown or DEFAULT_COOLDOWN)
  pod:task(laser.fire, pod, status.level, status.facing)
end)

-- When its ship is killed it loses a level, and then flies to the player's next ship.
on("base:killed", function(ship)
  local pod = moonlet.of(ship.player)
  if pod then
    moonlet.release(pod)
    moonlet.set_level(pod, pod:get("base:moonlet").level - 1)
  end
end)

on("base:launched", function(ship, player)
  local pod = moonlet.of(player)
  if pod then
    moonlet.recall(pod, ship)
  end
end)

-- It leaves with its player, and comes back with them.
on("player_left", function(player)
  local pod = pilots.of(player).moonlet
  local status = pod and pod:get("base:moonlet")
  if pod and status then
    player.data.moonlet = { laser = status.laser, level = status.level }
    pod:destroy()
  end
end)

on("player_joined", function(player)
  local had = player.data.moonlet
  local pod = had and player.entity and moonlet.empower(player.entity, had.laser)
  if pod then
    moonlet.set_level(pod, had.level)
  end
end)
