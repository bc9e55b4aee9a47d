-- Teaches each player the ship, one thing at a time, in their own bindings. A lesson is shown once, until it has
-- been done, and not at all to a player who has done it already. `state.lessons` has what each seat is being shown.

local game = require("lib.game")
local moonlet = require("lib.moonlet")
local pilots = require("lib.pilots")

local PATIENCE = 9 -- seconds for which a lesson waits to be done
local PRAISE = 1.2 -- and stays, once it has been
local EASY_CHARGE = 0.5

local function pod_mode(player)
  local pod = moonlet.of(player)
  return pod and pod:get("base:moonlet").mode
end

-- In order. The first stage holds some back, and emits `base:lesson_due` when there is something to try one on.
local LESSONS = {
  {
    id = "fly", text = "Fly with {steer}",
    is_done = function(_, ship) return ship.vx ~= 0 or ship.vy ~= 0 end,
  },
  {
    id = "fire", text = "Tap {base:fire} to fire, or hold {base:autofire}",
    is_done = function(_, ship) return ship:get("base:weapon").ready_tick > 0 end,
  },
  {
    id = "charge", text = "Hold {base:fire} to charge a beam that pierces, then let go",
    is_done = function(_, ship) return ship:get("base:weapon").charge >= EASY_CHARGE end,
  },
  {
    id = "launch", text = "Launch the Moonlet with {base:moonlet}. It fights by itself",
    is_due = function(player) return pod_mode(player) == "docked" end,
    is_done = function(player) return pod_mode(player) == "launched" end,
  },
  {
    id = "recall", text = "Call it back with {base:moonlet}. It docks on the side that it meets",
    is_due = function(player)
      local pod = moonlet.of(player)
      return pod_mode(player) == "loose" and world.time > pod:get("base:moonlet").since + 3
    end,
    is_done = function(player) return pod_mode(player) == "recalled" and pilots.of(player).lessons.launch end,
  },
  {
    id = "focus", text = "Hold {base:focus} to fly slowly. Only the dot at your middle can be hit",
    is_done = function(player) return (player:held("base:focus") or 0) > 0.4 end,
  },
}

local function show(player, lesson, color)
  hud.text("lesson" .. player.id, {
    text = lesson.text, x = 960, y = 144, align = "center", color = color, fade = 0.3, player = player,
  })
end

local function is_due(lesson, player)
  local is_held_back = state.lessons_held and state.lessons_held[lesson.id]
  return not is_held_back and (not lesson.is_due or lesson.is_due(player))
end

local function teach(player, ship)
  local pilot, shown = pilots.of(player), state.lessons[player.id]
  pilot.lessons = pilot.lessons or {}
  for i, lesson in ipairs(LESSONS) do
    local is_shown = shown and shown.lesson == i
    if not pilot.lessons[lesson.id] and lesson.is_done(player, ship) then
      pilot.lessons[lesson.id] = true
      if is_shown then
        shown.ends = world.time + PRAISE
        show(player, lesson, "#7ee08a")
        audio.play("base:tally", { player = player })
      end
    elseif not pilot.lessons[lesson.id] and not shown and is_due(lesson, player) then
      shown = { lesson = i, ends = world.time + (pilot.lesson_left or PATIENCE) }
      pilot.lesson_left = nil
      state.lessons[player.id] = shown
      show(player, lesson, "#ffc94d")
    end
  end
end

local function hide(player)
  state.lessons[player.id] = nil
  hud.remove("lesson" .. player.id)
end

-- It comes again with the next ship, for the time that it had left.
local function interrupt(player, shown)
  local pilot, lesson = pilots.of(player), LESSONS[shown.lesson]
  local is_done = lesson and pilot.lessons and pilot.lessons[lesson.id]
  pilot.lesson_left = not is_done and shown.ends - world.time or nil
  hide(player)
end

local function give_up(player, lesson)
  local had = pilots.of(player).lessons
  if had and lesson then
    had[lesson.id] = true
  end
  hide(player)
end

on("base:stage_started", function(id)
  state.lessons = state.lessons or {}
  state.lessons_held = id == "base:stage1" and { charge = true, launch = true, focus = true } or nil
end)

on("base:lesson_due", function(id)
  if state.lessons_held then
    state.lessons_held[id] = nil
  end
end)

on("player_left", function(player)
  if state.lessons then
    state.lessons[player.id] = nil
  end
end)

define.system("base:lessons", {
  every = 0.1,
  run = function()
    if not state.lessons then
      return
    end
    for _, player in ipairs(world.players()) do
      local shown, ship = state.lessons[player.id], player.entity
      if shown and not (ship and game.is_on()) then
        interrupt(player, shown)
      elseif shown and world.time >= shown.ends then
        give_up(player, LESSONS[shown.lesson])
      elseif ship and ship:get("base:weapon") and game.is_on() then
        teach(player, ship)
      end
    end
  end,
})
