-- define.weapon: what a ship does when its player fires. See lib/weapons.lua and rules/firing.lua.

local LONGEST_SECONDS = 120 -- the longest time that a cue can carry to a client

-- Mistakes are caught as the mod loads, so that they name its line, and not that of the rule which meets them.
local function check(_, def)
  for _, name in ipairs{ "cooldown", "charge" } do
    if def[name] and (def[name] < 0 or def[name] > LONGEST_SECONDS) then
      error(("%s is in seconds, up to %d, but is %s"):format(name, LONGEST_SECONDS, def[name]), 0)
    end
  end
end

define.kind("base:weapon", {
  fields = {
    cooldown = "number -- Seconds between calls of `fire`.",
    levels = "integer -- How far power pickups raise it.",
    charge = "number -- If given, holding the button charges it, in so many seconds, instead of firing on.",
    fire = "fun(ship: Entity, level: integer) -- Called on a press, and after each cooldown.",
    release = "fun(ship: Entity, level: integer, held: number, charge: number) -- Called when the button is let go.",
    preview = "fun(level: integer): CueVolley[] -- What `fire` will fire, for its player's client to show at once.",
    preview_release = "fun(level: integer, step: integer): CueVolley[]"
      .. " -- The same for `release`, at a step of the charge.",
  },
  build = check,
})
