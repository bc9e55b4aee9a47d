-- It builds its own fighters, and ferries small ships. Its `hold` lists their kinds, so they come out mended.

local plane = require("lib.plane")
local radar = require("lib.radar")
local ship = require("lib.ship")
local units = require("lib.units")

local FIGHTERS = 5
local REBUILD = 9 -- seconds for a lost fighter
local ALERT = 720

local function release(self, kind, data)
  local at = plane.offset(self, math.random(360), 60)
  return spawn(kind, { x = at.x, y = at.y, angle = self.angle, team = self.team, data = data })
end

-- Lets out all of the hold, or only what can fight.
local function unload(self, only_armed)
  local kept = {}
  for _, kind in ipairs(self.data.hold) do
    if only_armed and not units.specs[kind].weapon then
      kept[#kept + 1] = kind
    else
      release(self, kind)
    end
  end
  self.data.hold = kept
end

local function work(self)
  local data, flying = self.data, {}
  for _, fighter in ipairs(data.flying) do
    flying[#flying + 1] = fighter.alive and fighter or nil
  end
  data.flying = flying
  if data.hangar + #flying >= FIGHTERS then
    data.due = world.time + REBUILD
  elseif world.time >= data.due then
    data.hangar, data.due = data.hangar + 1, world.time + REBUILD
  end
  if (data.hangar > 0 or data.hold[1]) and radar.find(self, ALERT) then
    unload(self, true)
    if data.hangar > 0 then
      data.hangar, flying[#flying + 1] = data.hangar - 1, release(self, "orrery:fighter", { carrier = self })
    end
  end
end

ship.define("carrier", {
  title = "Carrier", about = "Launches five fighters, and carries eight small ships.",
  minerals = 240, energy = 220, seconds = 22,
  class = 2, health = 640, radius = 60, speed = 100, sight = 840, standoff = 600, berths = 8,
  start = function(self)
    local data = self.data
    data.hold, data.flying, data.hangar, data.due = data.hold or {}, data.flying or {}, data.hangar or FIGHTERS, data.due or 0
  end,
  work = work,
  unload = unload,
})
