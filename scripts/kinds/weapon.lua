-- define.weapon: what a ship does when its player fires. See lib/weapons.lua and rules/firing.lua.

define.kind("base:weapon", {
  fields = {
    cooldown = "number -- Seconds between calls of `fire`.",
    levels = "integer -- How far power pickups raise it.",
    charge = "number -- If given, holding the button charges it, in so many seconds, instead of firing on.",
    fire = "fun(ship: Entity, level: integer) -- Called on a press, and after each cooldown.",
    release = "fun(ship: Entity, level: integer, held: number, charge: number) -- Called when the button is let go.",
    preview = "fun(level: integer): CueVolley[] -- What `fire` will fire, for its player's client to show at once.",
    preview_release = "fun(level: integer, step: integer): CueVolley[] -- The same for `release`, at a step of the charge.",
  },
})
