-- define.weapon: what a ship does when its player fires. See lib/weapons.lua and rules/firing.lua.

define.kind("base:weapon", {
  fields = {
    cooldown = "number", -- seconds between calls of `fire`
    levels = "integer", -- how far power pickups raise it
    charge = "number", -- if given, holding the button charges it, in so many seconds, instead of firing on
    fire = "function", -- (ship, level)
    release = "function", -- (ship, level, held, charge), when the button is let go
  },
})
