-- The ending: out through the falling halls, and away past the moon. The players still fly, but nothing can hurt them.

local sections = require("lib.sections")

local ESCAPE_SECONDS = 6
local ESCAPE_SPEED = 2600
local CRUISE_SPEED = 300
local CRACK = { x = 1180, y = 522 } -- where the moon's crack is as the light leaves it
local LINE_SECONDS = 4.2
local STORY = {
  "The moon was a lantern, built to keep one light for ever.",
  "For an age the light threw sparks through the bars, and hoped.",
  "We called them Moonlets. We thought that we had found them.",
  "Now it knows the way out, and it is seeing you home.",
}

define.entity("base:firebird", { sprite = "base:firebird", layer = -2, scale = 0.1 })

-- Out of the crack, round in a wide turn, and alongside the ships.
define.path("base:firebird_flight", {
  smooth = true,
  keys = {
    { time = 0, x = 0, y = 0 },
    { time = 2, x = 260, y = -130 },
    { time = 4.5, x = 330, y = 90 },
    { time = 8, x = -60, y = 170 },
    { time = 11, x = -160, y = -20 },
    { time = 14, x = -60, y = 90 },
    { time = 17, x = 120, y = -20 },
    { time = 20, x = 1400, y = -260 },
  },
})

local function show_line(text)
  hud.text("ending.line", { text = text, x = 960, y = 54, align = "center", scale = 4, color = "#fff6bc", fade = 0.8 })
end

local function escape()
  show_line("The core is falling in. Fly!")
  fx.shake(7, ESCAPE_SECONDS)
  for i = 1, 4 * ESCAPE_SECONDS do
    local y = i % 2 == 0 and math.random(120, 260) or math.random(800, 1000)
    fx.play(i % 3 == 0 and "base:blast_big" or "base:blast_medium", { x = math.random(100, 1800), y = y })
    if i == 2 * ESCAPE_SECONDS then
      sections.set_scenery({ background = "base:clockwork_deep" }, 0.6)
    end
    wait(0.25)
  end
  hud.remove("ending.line")
end

local function fly_out(bird)
  bird:follow("base:firebird_flight")
  for step = 3, 30 do
    bird.scale = step / 30
    wait(0.1)
  end
  for _ = 1, 55 do
    fx.play("base:glitter", bird.position + vec(-180, 20))
    wait(0.3)
  end
  wait(0.7)
  bird:destroy()
end

define.wave("base:ending", {
  background = "base:nave", scroll = ESCAPE_SPEED, music = "base:ending", linger = 0,
  run = function()
    on("base:damage", function(_, blow)
      blow.amount = 0
    end)
    escape()
    fx.glare("#fff6e0", 2)
    audio.play("base:blast_boss")
    sections.set_scenery{ background = "base:moonrise", scroll = CRUISE_SPEED }
    wait(2)

    fx.play("base:last_toll", CRACK)
    local bird = spawn("base:firebird", CRACK)
    bird:task(fly_out, bird)
    for _, line in ipairs(STORY) do
      show_line(line)
      wait(LINE_SECONDS)
      hud.remove("ending.line")
      wait(0.3)
    end
    hud.text("ending.line", {
      text = "THANK YOU FOR PLAYING", x = 960, y = 150, align = "center", large = true, scale = 5, fade = 1,
    })
    wait(3)
    hud.remove("ending.line")
  end,
})
