-- Calls at random all of the API that changes the scene, with arguments up to and beyond their limits.
-- A call may fail. What it may not do is leave a player's screen behind.
local random = math.random

local rows = {}
for y = 1, 40 do rows[y] = ("#.o"):rep(30) end
define.terrain("m:rock", { cell = 16, tiles = { ["#"] = {}, o = { solid = false } }, map = rows })
define.entity("m:rock", { terrain = "m:rock" })
define.entity("m:thing", { shape = { circle = 4 }, hitbox = { circle = 8 }, sight = 300 })
define.bullet("m:orb", { life = 2 })
define.effect("m:puff", {})
define.background("m:sky", {})
define.path("m:loop", { keys = { { time = 0, x = 0, y = 0 }, { time = 1, x = 90, y = 30 } }, loop = true })

local function pick(...) return (select(random(select("#", ...)), ...)) end
local function number()
  if random(12) > 1 then return random() * 1000 end
  return pick(0, -1, 1e9, -1e9, 1e-9, 0.001, 1 / 3, 65536, 1e10, 0 / 0)
end
local function maybe(value) return pick(value, nil) end
local function text()
  return pick("", "a", "é", "x", "y", "\255", ("é"):rep(32), ("é"):rep(100), ("w"):rep(512), ("w"):rep(513))
end
local function color() return ("#%06x"):format(random(0, 0xffffff)) end
local function player() return pick(unpack(world.players())) end

local things, rocks = {}, {}
local function thing() return things[random(#things)] end
local function rock() return rocks[random(#rocks)] end
local function add()
  things[#things + 1] = spawn("m:thing", { x = number(), y = number(), team = pick("red", "blue", "green") })
end

local function wander(mover)
  local style, speed = random(4), number()
  for tick = 1, random(120) do
    if not state.calling then return end
    if style == 1 then mover.x = mover.x + speed / 60 end
    if style == 2 then mover.x, mover.angle = 500 + 200 * math.sin(tick / 20), tick * speed end
    if style == 3 then mover.y = number() end
    if style == 4 then mover:move{ vx = speed, vy = tick } end
    wait(pick(0, 0, 0, 0.05))
  end
end

local calls = {
  add, add,
  function() for _ = 1, random(150) do add() end end,
  function() for _ = 1, random(60) do table.remove(things):destroy() end end,
  function() thing():destroy() end,
  function() thing()[pick("x", "y", "angle", "scale", "gauge", "sight")] = number() end,
  function() thing()[pick("frame", "layer", "selectable")] = random(-2, 2) * pick(1, 127, 500, 32768) end,
  function() thing()[pick("tint", "blip")] = color() end,
  function() thing()[pick("flip_x", "blink", "sensor")] = pick(true, false) end,
  function() thing().team = pick("red", "blue", "green") end,
  function() thing().visible = pick("sight", "remembered", "always", "team") end,
  function() thing().hitbox = maybe({ circle = random(30) }) end,
  function() thing().shape = maybe({ box = { number(), number() }, width = number() }) end,
  function() thing():move{ vx = number(), ay = maybe(number()), spin = maybe(number()), face = pick(true, false) } end,
  function()
    thing():move{ wave = { amplitude = number(), period = number() }, to = maybe({ x = number(), speed = number() }) }
  end,
  function() thing():move{ orbit = { around = thing(), radius = number() } } end,
  function() thing():move{ chase = { target = thing(), speed = number() } } end,
  function() thing():follow("m:loop", { speed = number() }) end,
  function() thing():attach(thing(), { x = number() }) end,
  function() thing():detach() end,
  function() local mover = thing() mover:task(pcall, wander, mover) end,
  function() local mover = thing() mover:task(pcall, wander, mover) end,
  function()
    thing():fire("m:orb", { count = random(200), spread = number(), angle = number(), speed = number(), x = number() })
  end,
  function()
    local split = { count = random(40), spread = number(), life = 1, steps = { { at = 0.2, aim = thing() } } }
    state.volley = thing():fire("m:orb", {
      count = random(90), spread = number(), speed = number(), bounce = random(0, 3), tint = maybe(color()),
      steps = { { at = random(), speed = number(), over = random() }, { at = random(), split = maybe(split) } },
    })
  end,
  function() state.volley = thing():fire("m:orb", { count = random(90), spread = number(), speed = number() }) end,
  function() state.volley:change{ aim = maybe(thing()), turn = number(), split = maybe({ count = random(3) }) } end,
  function() if random(4) == 1 then state.volley:clear() end end,
  function() thing():flash(color()) end,
  function() if random(8) == 1 then world.clear_bullets() end end,
  function() rocks[#rocks + 1] = #rocks < 6 and spawn("m:rock", { x = random(500) }) or nil end,
  function() if random(4) == 1 then table.remove(rocks, 1):destroy() end end,
  function()
    local edited, tile = rock(), pick("#", ".", "o")
    for _ = 1, pick(1, 5, 2000) do edited:set_tile(random(1900), random(700), tile) end
  end,
  function()
    for _ = 1, pick(1, 300) do
      fx.play("m:puff", { x = number(), on = maybe(thing()), player = maybe(player()) })
    end
  end,
  function() fx.text(text(), { x = number(), color = color() }) end,
  function() fx.shake(number()) end,
  function() turn.beat(number()) turn.slide(thing(), number(), number()) end,
  function() hud.text(text(), { text = text(), x = number(), player = maybe(player()) }) end,
  function() hud.bar(text(), { value = number(), width = number(), height = number() }) end,
  function() hud.remove(text()) end,
  function()
    local lines = {}
    for i = 1, random(0, 40) do lines[i] = { text = pick("a", "b", ("é"):rep(100)), gauge = random() } end
    panel.show(text(), { width = number(), height = 9, rows = lines, player = maybe(player()) })
  end,
  function() panel.remove(text()) end,
  function() world.background(maybe("m:sky"), { fade = number() }) end,
  function() world.scroll(number(), { fade = number() }) end,
  function() world.unlock(text(), text()) end,
  function() player():control(maybe(thing()), { speed = number(), margin = maybe(number()) }) end,
  function() player():look(pick(thing(), { x = number(), y = 0 })) end,
  function()
    player():cue(text(), maybe({ action = "base:fire", volleys = { { bullet = "m:orb", angle = number() } } }))
  end,
}

local function run()
  for seat, each in ipairs(world.players()) do each.team = seat == 1 and "red" or "blue" end
  state.calling = true
  local worked = {}
  while world.time < 5 do
    for _ = 1, random(8) do
      local chosen = random(#calls)
      worked[chosen] = pcall(calls[chosen]) or worked[chosen]
    end
    wait()
  end
  state.calling = false
  -- What the engine steers would change for ever.
  for _, each in ipairs(things) do
    if each.alive then each:move() end
  end
  for chosen = 1, #calls do print(chosen, worked[chosen] or false) end
end

define.game("m:open", { run = run })
define.game("m:fogged", { run = run, fog = { cell = 32 } })
