-- It builds its own fighters, and ferries small ships. Its `hold` lists their kinds, so they come out mended.

local geometry = require("lib.geometry")
local radar = require("lib.radar")
local ship = require("lib.ship")
local units = require("lib.units")

local FIGHTERS = 5
local REBUILD_SECONDS = 9 -- for a lost fighter
local ALERT_RANGE = 720

local function release(self, kind, data)
  local at = geometry.offset(self, math.random(360), 60)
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
  local data = self.data
  local flying = {}
  for _, fighter in ipairs(data.flying) do
    if fighter.alive then
      flying[#flying + 1] = fighter
    end
  end
  data.flying = flying
  if data.hangar + #flying >= FIGHTERS then
    data.due = world.time + REBUILD_SECONDS
  elseif world.time >= data.due then
    data.hangar = data.hangar + 1
    data.due = world.time + REBUILD_SECONDS
  end
  if (data.hangar > 0 or data.hold[1]) and radar.find(self, ALERT_RANGE) then
    unload(self, true)
    if data.hangar > 0 then
      flying[#flying + 1] = release(self, "orrery:fighter", { carrier = self })
      data.hangar = data.hangar - 1
    end
  end
end

ship.define("carrier", {
  title = "Carrier", about = "Launches five fighters, and carries eight small ships.",
  minerals = 240, energy = 220, seconds = 22,
  class = 2, health = 640, radius = 60, speed = 100, sight = 840, standoff = 600, berths = 8,
  start = function(self)
    local data = self.data
    data.due = data.due or 0 -- when the next fighter is rebuilt
    data.hangar = data.hangar or FIGHTERS -- how many are aboard
    data.flying = data.flying or {}
    data.hold = data.hold or {}
  end,
  work = work,
  unload = unload,
})
