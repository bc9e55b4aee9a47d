local function note(self, what)
  self.data[#self.data + 1] = what
end

define.entity("probe:dot", {})
define.entity("probe:gun", { team = "red" })
define.entity("probe:target", { team = "blue", hitbox = { circle = 20 }, on_hit = note })
define.entity("probe:feeler", { team = "red", hitbox = { box = { 20, 20 } }, touches = { "blue" }, on_touch = note })
define.entity("probe:ticker", {
  run = function()
    while true do
      state.ticks = (state.ticks or 0) + 1
      wait()
    end
  end,
})

define.bullet("probe:shot", { radius = 4, damage = 2 })
define.bullet("probe:lance", { radius = 4, pierce = true })
define.bullet("probe:spark", { life = 0.5 })
define.bullet("probe:traitor", { hits = { "red" } })
define.bullet("probe:phantom", { ghost = true })

define.component("probe:fuel", { amount = 10, tags = {}, holder = false })
define.component("probe:lit", {})
define.entity("probe:torch", { components = { ["probe:fuel"] = { amount = 3 }, ["probe:lit"] = {} } })
define.system("probe:report", {
  with = { "probe:fuel", "probe:lit" }, every = 0.5, after = "probe:burn",
  run = function(torches) state.left = torches[1] and torches[1]:get("probe:fuel").amount end,
})
define.system("probe:burn", {
  with = { "probe:fuel", "probe:lit" }, every = 0.5,
  run = function(torches, dt)
    for _, torch in ipairs(torches) do
      local fuel = torch:get("probe:fuel")
      fuel.amount = fuel.amount - dt
    end
  end,
})

define.path("probe:corner", { keys = { { time = 0 }, { time = 1, x = 100 }, { time = 2, x = 100, y = 50 } } })
define.terrain("probe:wall", { cell = 50, tiles = { ["#"] = {} }, map = { ".#", ".#" } })
define.entity("probe:wall", { terrain = "probe:wall" })
define.entity("probe:miner", { hitbox = { circle = 5 }, on_terrain = note })

define.action("probe:jump", { keys = { "Space" } })
define.command("probe:say", { run = function(_, word) state.said = word end })
define.game("probe:game", {
  options = { laps = 3, mode = "calm" },
  run = function(options) state.started_with = #world.players() .. options.mode .. options.laps end,
})

define.kind("probe:fruit", {
  fields = { size = "number!" },
  build = function(id, def) define.entity(id, { hitbox = { circle = def.size } }) end,
})
define.fruit("probe:plum", { size = 5 })
patch.fruit("probe:plum", function(plum) plum.size = plum.size + 2 end)
