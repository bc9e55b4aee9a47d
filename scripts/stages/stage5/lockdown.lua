-- The line stops dead at a blast door, and everything comes from behind. Two governors hold the door shut.

local banner = require("lib.banner")
local damage = require("lib.damage")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local line = require("stages.stage5.line")
local rear = require("lib.rear")

local SIEGE_SECONDS = 8.5 -- before the governors wake
local TIME_LIMIT = 18 -- after which they burn out

line.define("base:lockdown_line", {
  { 6 },
  { 6, iron = true, stands = "base:ingots" },
  { 14, floor = 2, molten = true },
  { 3, roof = 3, floor = 3 },
  { 5, roof = 4, floor = 4, iron = true, hangs = "base:governor", stands = "base:governor" },
  { 2, iron = true },
  { 4, iron = true, stands = "base:blast_door" },
  { 6 },
})

local function besiege()
  while true do
    rear.ambush("base:wingnut", 260, 4)
    rear.ambush("base:wingnut", 800, 4)
    wait(2.6)
    rear.ambush("base:shunter", 400)
    rear.ambush("base:shunter", 660)
    wait(3)
    rear.ambush("base:wingnut", 530, 3 + 2 * difficulty.players())
    wait(1)
    if difficulty.pick(false, true, true) then
      rear.ambush("base:shunter", 200)
      rear.ambush("base:shunter", 860)
    end
    wait(difficulty.pick(4.5, 4, 3))
  end
end

define.wave("base:lockdown", {
  background = "base:foundry_gears", linger = 0,
  run = function()
    line.pace(380, 1)
    local length = line.lay("base:lockdown_line")
    spawn("base:courier", { x = field.ENTRY, y = field.MIDDLE, data = { cargo = "base:guard" } })
    line.halt(length, 1.5)
    audio.play("base:stamp")
    fx.shake(12, 0.4)
    fx.glare("#ff203040", 0.8)
    banner.hint("LOCKDOWN: watch your back", 4)
    local siege = task(besiege)
    wait(SIEGE_SECONDS)

    banner.hint("Wreck the governors to open the door")
    emit("base:governors_wake")
    local governors = world.find{ kind = "base:governor" }
    wait_for(governors, { timeout = TIME_LIMIT })
    for _, governor in ipairs(governors) do
      damage.deal(governor, { amount = 1e6 })
    end
    siege:cancel()
    emit("base:doors_open")
    audio.play("base:whistle")
    wait(1)
    line.pace(300, 1.5)
    line.finish(length)
  end,
})
