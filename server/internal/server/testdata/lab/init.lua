-- A game with boards, which tests play by commands.

define.entity("lab:ship", { team = "player", hitbox = { circle = 10 } })
on("player_joined", function(player)
  player:control(spawn("lab:ship", { x = 300, y = 300 * player.id }), { speed = 400 })
end)
on("player_left", function(player) player.entity:destroy() end)

local function open(id, run)
  define.command(id, { help = "Open to all.", permission = "anyone", cheat = false, run = run })
end

open("lab:win", function(_, score)
  world.score = math.floor(tonumber(score) or 0)
  world.finish("victory")
end)
open("lab:visit", function(player)
  local visits = (store.get(player.key) or 0) + 1
  store.set(player.key, visits)
  world.score = visits
  world.finish("victory")
end)
open("lab:earn", function(player, points)
  world.score = world.score + tonumber(points)
  store.set("earned", (store.get("earned") or 0) + 1)
  print(player.name .. " has earned " .. world.score .. " in " .. store.get("earned"))
end)
open("lab:end", function() world.finish("victory") end)
open("lab:spin", function()
  while true do end
end)
open("lab:hoard", function()
  state.hoard = {}
  for i = 1, 120 do
    state.hoard[i] = string.rep("x", 100000) .. i
    wait()
  end
end)
define.command("lab:cheat", { help = "For admins.", run = function(player, word)
  print("cheat " .. (player and player.name or "host") .. " " .. tostring(word))
end })

define.game("lab:run", {
  players = { min = 1, max = 2 },
  options = { difficulty = "normal", lives = 3, secret = 0 },
  choices = { difficulty = { "normal", "hard" }, lives = { 3, 9 } },
  boards = { "difficulty" },
})
