---@meta
-- Perilune's Lua API, for lua-language-server. It is generated: run perilune-dev editor MOD for a fresh copy.

---@alias Color string|number[]

---A point or a direction, which cannot be changed.
---@class Vec
---@field x number
---@field y number
---@operator add(Vec): Vec
---@operator sub(Vec): Vec
---@operator mul(Vec|number): Vec
---@operator div(Vec|number): Vec
---@operator unm: Vec
local Vec = {}

---Makes a vec from two numbers, or from anything that has an `x` and a `y`.
---@param x number
---@param y number
---@return Vec
---@overload fun(thing: table|Entity|Vec): Vec
function vec(x, y) end

---Returns how long the vec is.
---@return number
function Vec:length() end

---Returns the vec with the same direction and length 1. The zero vector stays zero.
---@return Vec
function Vec:unit() end

---Returns the vec's direction, in degrees from -180 to 180: 0 is right, and 90 is down.
---@return number
function Vec:angle() end

---Returns the vec turned clockwise on the screen.
---@param degrees number
---@return Vec
function Vec:rotate(degrees) end

---Returns the dot product of two vecs.
---@param other Vec
---@return number
function Vec:dot(other) end

---Operations on 32-bit integers, as in LuaJIT.
---@class BitLibrary
---@field band fun(x: number, ...: number): integer
---@field bor fun(x: number, ...: number): integer
---@field bxor fun(x: number, ...: number): integer
---@field bnot fun(x: number): integer
---@field lshift fun(x: number, count: number): integer
---@field rshift fun(x: number, count: number): integer
---@field arshift fun(x: number, count: number): integer
---@field rol fun(x: number, count: number): integer
---@field ror fun(x: number, count: number): integer
---@field bswap fun(x: number): integer
---@field tobit fun(x: number): integer
---@field tohex fun(x: number, digits?: integer): string
bit = {}

---UTF-8, as in Lua 5.3.
---@class UTF8Library
---@field char fun(...: integer): string
---@field charpattern string
---@field codepoint fun(text: string, from?: integer, to?: integer): integer, ...
---@field codes fun(text: string): fun(): integer, integer
---@field len fun(text: string, from?: integer, to?: integer): integer?, integer?
---@field offset fun(text: string, count: integer, from?: integer): integer?
utf8 = {}

---@class (exact) Hit
---@field bullet string # The id of the bullet's definition.
---@field damage number # The volley's `damage`, or else that of the bullet's definition.
---@field source Entity # The entity that fired the bullet. It may have died since.
---@field x number # The bullet's x at the moment of contact.
---@field y number # The bullet's y at the moment of contact.

---@class (exact) Request
---@field units Entity[] # The selected entities that are alive, `selectable` and of the player's `team`.
---@field x? number # The x of the point aimed at, within the field, if the order is `aimed`.
---@field y? number # The y of the point aimed at, within the field, if the order is `aimed`.
---@field target? Entity # The entity that was aimed at, if the player's team is shown it.
---@field value? string # The `value` of the panel row that was chosen. A client can send any, so check it.
---@field queued boolean # Shift was held: the order should follow the player's earlier ones.

---@class lookup
lookup = {}

---Returns the ids of a kind, in the order of defining.
---@param kind string
---@return string[]
function lookup.all(kind) end

---Tells whether the last reload, or `mod_stopped`, added a definition, or changed it: its file, a file that this requires, or a patch to it. A mod that runs tasks for a kind of its own asks this in `mod_started`, to know which to restart.
---@param kind string
---@param id string
---@return boolean
function lookup.changed(kind, id) end

---The mod's own data for this match, which outlasts a reload. It does not exist while mods load.
---@type table
state = {}

---The version of each mod that is loaded, by id.
---@type table<string, string>
mods = {}

---Sleeps to the nearest tick, at least one. It is an error outside a task.
---@param seconds? number # Default: `0`.
function wait(seconds) end

---@class (exact) WaitOptions
---@field timeout? number # Seconds after which the wait ends, and returns false.

---Sleeps until an event is emitted, or until all of some entities are gone and tasks have ended. Returns true and the event's values, or false on time-out.
---@param what string|Entity|Task|(Entity|Task)[]
---@param options? WaitOptions
---@return boolean, any ...
function wait_for(what, options) end

---Runs a function as a task, to its first wait.
---@param fn function
---@param ... any # its arguments
---@return Task
function task(fn, ...) end

---Runs a function as a task that is itself the owner of the tasks and handlers that it starts, so one `cancel` ends them all, even after it has returned. `world.find{ scope = }` lists what it spawned. Waves and boss phases are scopes.
---@param fn function
---@param ... any # its arguments
---@return Task
function scope(fn, ...) end

---Calls a function at each `emit` of an event, until its owner ends. A handler cannot wait. The engine emits `mod_started(reloaded)` as a match begins and, with true, after each reload; `mod_stopped(id)` once a mod that was switched off has taken its definitions and patches with it; `player_joined(player, returning)`, `player_left(player, may_return)`, `action_pressed(player, action)` and `action_released(player, action, seconds_held)`.
---@param event string
---@param fn function
---@return Task
function on(event, fn) end

---Calls an event's handlers at once, in load order, and then resumes the tasks that wait for it.
---@param event string
---@param ... any # the event's values
function emit(event, ...) end

---@class (exact) SpawnOptions
---@field x? number # The new entity's x in the field.
---@field y? number # The new entity's y in the field.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field angle? number # How the new entity is turned, in degrees: 0 is right, and 90 is down.
---@field team? string # The new entity's team, in place of its definition's.
---@field data? table # Becomes the new entity's `data`.

---Creates an entity, runs its `run` to the first wait, and returns it. It lives until it is destroyed.
---@param id EntityId
---@param options? SpawnOptions|Vec
---@return Entity
function spawn(id, options) end

---@class world
---@field tick integer # Ticks since the match began; 60 make a second.
---@field time number # Seconds since the match began.
---@field options table # The game's options, as set.
---@field game? string # The game's id; nil in a test that has none.
---@field width number # The width of the field.
---@field height number # The height of the field.
---@field outcome? string # What `world.finish` was given; nil until it is called.
---@field score integer # What the run is worth to all its players together, for a game that has `boards`: from 0 to 1e15, and the highest ranks first. The server keeps it when the match ends.
world = {}

---@class (exact) Filter
---@field kind? EntityId # Only the entities of a definition.
---@field team? string # Only what belongs to a team.
---@field with? ComponentId|ComponentId[] # Only the entities that have all of some components.
---@field near? Near|Vec # Only what has its centre within a circle.
---@field scope? Task # Only the entities that were spawned within a `scope`, or by one that was.

---@class (exact) Near
---@field x? number # The x of the circle's centre.
---@field y? number # The y of the circle's centre.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field radius? number # The circle's radius; by default, any distance.

---Returns living entities, in the order of spawning.
---@param filter? Filter
---@return Entity[]
function world.find(filter) end

---Returns the living entity that passes a filter and is nearest to the filter's `near`, or nil.
---@param filter Filter
---@return Entity?
function world.nearest(filter) end

---@class (exact) BulletFilter
---@field team? string # Only what belongs to a team.
---@field near? Near|Vec # Only what has its centre within a circle.

---Returns the bullets in flight, each with its `x` and `y`, the `angle` and `speed` of its motion, the id of its `bullet`, and its `team`. Each that is returned costs about 100 instructions.
---@param filter? BulletFilter
---@return { x: number, y: number, angle: number, speed: number, bullet: BulletId, team: string? }[]
function world.bullets(filter) end

---@class (exact) BulletCount
---@field team? string # Only what belongs to a team.

---Returns how many bullets are in flight.
---@param filter? BulletCount
---@return integer
function world.count_bullets(filter) end

---Ends bullets, and returns how many.
---@param filter? BulletFilter
---@return integer
function world.clear_bullets(filter) end

---Returns the players, in order of `id`.
---@return Player[]
function world.players() end

---Runs a function as a task that the match owns: for what must outlast the entity that starts it.
---@param fn function
---@param ... any # its arguments
---@return Task
function world.task(fn, ...) end

---Ends the match after this tick. Only the first call counts. The last picture stays, with the client's buttons across its bottom quarter, so show any results first.
---@param outcome? string # Default: `"finished"`.
function world.finish(outcome) end

---Keeps the run off the boards. The players are told the reason, which should read on from "because".
---@param reason string
function world.unrank(reason) end

---Begins a section of the match. [The workshop](workshop.md)'s timeline spans the present one.
---@param name string
function world.mark(name) end

---Returns the x and y at which a line first meets a solid tile, and the entity whose terrain it is; or nil.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@return number?, number?, Entity?
---@overload fun(xy: Vec, to_xy: Vec): number?, number?, Entity?
function world.raycast(x, y, to_x, to_y) end

---Has the players' clients remember that they may choose a `locked` value of the game's menu.
---@param option string
---@param value string|number|boolean
function world.unlock(option, value) end

---Sets this mod's part of the run's save: plain data, as for `store.set`. With a caption, the save is made at the end of this tick, with every mod's latest part, and the room's host is offered Continue. All the parts together may take 256 kB. See [Saves](modding.md#saves).
---@param value? any
---@param caption? string
function world.save(value, caption) end

---Returns a copy of this mod's part of the save that the match goes on from, or nil.
---@return any
function world.saved() end

---Removes the run's save, as when the game has been won.
function world.remove_save() end

---@class (exact) BackgroundOptions
---@field fade? number # Seconds that the change takes.

---Changes the background. Its layers start where they are defined, and move with the scroll.
---@param background? BackgroundId
---@param options? BackgroundOptions
function world.background(background, options) end

---@class (exact) ScrollOptions
---@field fade? number # Seconds that the change takes.

---Sets the speed at which backgrounds pass to the left. It moves no entity: give terrain the same speed with `move`.
---@param speed number
---@param options? ScrollOptions
function world.scroll(speed, options) end

---Each widget has a key of the mod's choosing. Showing a key again with the same `player` replaces the widget, and costs the network nothing if it is the same.
---@class hud
hud = {}

---@class (exact) HudText
---@field text string|number # What to show. An action's id in braces, such as `{base:fire}`, shows the player's binding, and `{steer}` what they steer with.
---@field large? boolean # Uses the heading font, whose lines are 20 of its pixels high; the small font's are 12.
---@field font? FontId # The font of the text, in place of the client's own.
---@field scale? number # Screen pixels to a pixel of the client's font. With a `font`, a factor on its size, and 1 by default. Default: `3`.
---@field x? number # The widget's x on a screen of 1920 × 1080, whatever the field's size.
---@field y? number # The y of the widget's top, on a screen of 1920 × 1080.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field align? "left"|"center"|"right" # The part of the widget that is at its `x`. Default: `"left"`.
---@field color? Color # The widget's colour; white by default.
---@field layer? integer # A widget on a higher layer is drawn in front.
---@field blink? boolean # The widget flashes on and off.
---@field fade? number # Seconds that the widget takes to appear.
---@field player? Player # The only player who is sent this; by default, all are.

---Shows text on the HUD.
---@param key string
---@param widget HudText
function hud.text(key, widget) end

---@class (exact) HudBar
---@field value number # How full the bar is, from 0 to 1.
---@field width number # The width, on a screen of 1920 × 1080.
---@field height number # The height, on a screen of 1920 × 1080.
---@field segments? integer # How many parts the bar is divided into.
---@field x? number # The widget's x on a screen of 1920 × 1080, whatever the field's size.
---@field y? number # The y of the widget's top, on a screen of 1920 × 1080.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field align? "left"|"center"|"right" # The part of the widget that is at its `x`. Default: `"left"`.
---@field color? Color # The widget's colour; white by default.
---@field layer? integer # A widget on a higher layer is drawn in front.
---@field blink? boolean # The widget flashes on and off.
---@field fade? number # Seconds that the widget takes to appear.
---@field player? Player # The only player who is sent this; by default, all are.

---Shows a gauge on the HUD.
---@param key string
---@param widget HudBar
function hud.bar(key, widget) end

---@class (exact) HudSprite
---@field sprite SpriteId # The sprite to show.
---@field frame? integer # The frame to show, from 1; by default the sprite animates.
---@field count? integer # How many copies to show in a row. Default: `1`.
---@field scale? number # A factor on the sprite's size. Default: `1`.
---@field x? number # The widget's x on a screen of 1920 × 1080, whatever the field's size.
---@field y? number # The y of the widget's top, on a screen of 1920 × 1080.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field align? "left"|"center"|"right" # The part of the widget that is at its `x`. Default: `"left"`.
---@field color? Color # The widget's colour; white by default.
---@field layer? integer # A widget on a higher layer is drawn in front.
---@field blink? boolean # The widget flashes on and off.
---@field fade? number # Seconds that the widget takes to appear.
---@field player? Player # The only player who is sent this; by default, all are.

---Shows a sprite, or a row of them, on the HUD.
---@param key string
---@param widget HudSprite
function hud.sprite(key, widget) end

---@class (exact) HudBox
---@field width number # The width, on a screen of 1920 × 1080.
---@field height number # The height, on a screen of 1920 × 1080.
---@field x? number # The widget's x on a screen of 1920 × 1080, whatever the field's size.
---@field y? number # The y of the widget's top, on a screen of 1920 × 1080.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field align? "left"|"center"|"right" # The part of the widget that is at its `x`. Default: `"left"`.
---@field color? Color # The widget's colour; white by default.
---@field layer? integer # A widget on a higher layer is drawn in front.
---@field blink? boolean # The widget flashes on and off.
---@field fade? number # Seconds that the widget takes to appear.
---@field player? Player # The only player who is sent this; by default, all are.

---Shows a framed box on the HUD, filled with its colour.
---@param key string
---@param widget HudBox
function hud.box(key, widget) end

---Removes the mod's widgets with a key, whichever players they are for.
---@param key string
function hud.remove(key) end

---Removes the mod's widgets whose keys start with a prefix.
---@param prefix? string # Default: `""`.
function hud.clear(prefix) end

---A client opens, scrolls and closes a panel by itself. Keep one up to date whether or not it is open: only the rows that change are sent.
---@class panel
panel = {}

---@class (exact) Panel
---@field title? string # The panel's heading.
---@field x? number # The x of the panel's left edge, on a screen of 1920 × 1080.
---@field y? number # The y of the panel's top, on a screen of 1920 × 1080.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field font? FontId # The font of the text, in place of the client's own.
---@field width number # The width, on a screen of 1920 × 1080.
---@field height number # The height, on a screen of 1920 × 1080.
---@field rows? PanelRow[] # The panel's rows, from the top.
---@field map? boolean # The panel shows the field in place of rows: tiles, fog, each `blip`, and the camera.
---@field action? ActionId # The action that opens and closes the panel.
---@field open? boolean # A panel that has an `action` starts open.
---@field selection? integer # The panel is open while this is the lowest `selectable` class that is selected.
---@field modal? boolean # While the panel is open, it has the keys, and the game none. Only one such is open at a time.
---@field tail? boolean # The panel stays scrolled to its last rows, as a log does.
---@field player? Player # The only player who is sent this; by default, all are.

---@class (exact) PanelRow
---@field text string # The row's text, which wraps. An action's id in braces shows the player's binding.
---@field detail? string # Text at the row's right. An action's id in braces shows the player's binding.
---@field note? string # Text that is shown while the row is pointed at.
---@field color? Color # The colour of the row's text.
---@field sprite? SpriteId # A sprite at the row's left, fitted to its height.
---@field frame? integer # The frame of the row's `sprite` to show, from 1.
---@field gauge? number # How much of the row is filled, from 0 to 1.
---@field order? OrderId # The order that is given when the row is clicked, or chosen with Enter.
---@field other? OrderId # The order that is given by a right click on the row, or by Backspace.
---@field value? string # Sent as the request's `value`, with the row's `order` or `other`.
---@field disabled? boolean # The row is dim, and gives no order.

---Adds a panel, or replaces the one with its key.
---@param key string
---@param panel Panel
function panel.show(key, panel) end

---Removes the mod's panels with a key, whichever players they are for.
---@param key string
function panel.remove(key) end

---@class fx
fx = {}

---@class (exact) EffectOptions
---@field x? number # The effect's x in the field, or with `on`, from that entity.
---@field y? number # The effect's y in the field, or with `on`, from that entity.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field angle? number # Turns the arcs in which the effect's particles fly.
---@field scale? number # A factor on the effect's size. Default: `1`.
---@field player? Player # The only player who is sent this; by default, all are.
---@field on? Entity # An entity that the effect moves with.

---Plays an effect.
---@param effect EffectId
---@param options? EffectOptions|Vec
function fx.play(effect, options) end

---@class (exact) FloatOptions
---@field x? number # The x in the field at which the text starts.
---@field y? number # The y in the field at which the text starts.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field color? Color # The text's colour; white by default.
---@field font? FontId # The font of the text, in place of the client's own.
---@field player? Player # The only player who is sent this; by default, all are.

---Floats a few words up from a point, such as a score.
---@param text string
---@param options? FloatOptions|Vec
function fx.text(text, options) end

---Shakes the field.
---@param pixels number
---@param seconds? number # Default: `0.3`.
function fx.shake(pixels, seconds) end

---Covers the field with a colour that fades.
---@param color Color
---@param seconds? number # Default: `0.3`.
function fx.glare(color, seconds) end

---@class audio
audio = {}

---@class (exact) SoundOptions
---@field x? number # The x in the field that the sound comes from; by default, the middle.
---@field y? number # The y in the field that the sound comes from. A game with a camera or fog needs `x` and `y`, or else all hear it.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field volume? number # A factor on the sound's volume. Default: `1`.
---@field pitch? number # A factor on the sound's pitch. Default: `1`.
---@field player? Player # The only player who is sent this; by default, all are.

---Plays a sound.
---@param sound SoundId
---@param options? SoundOptions|Vec
function audio.play(sound, options) end

---@class (exact) MusicOptions
---@field fade? number # Seconds that the change takes.

---Changes the music, or with nil, stops it. A piece that is already playing goes on.
---@param music? MusicId
---@param options? MusicOptions
function audio.music(music, options) end

---A game with `turns` sleeps in `wait_for`, works a whole turn out within one tick, and leaves clients to play it out. In a game with fog, make no beat for what the player cannot see: the pause would give it away.
---@class turn
turn = {}

---Delays all that is shown or heard after this call, in this tick, by some seconds: up to two minutes in all.
---@param seconds? number # Default: `0.1`.
function turn.beat(seconds) end

---Puts an entity at a point at once. Clients show it where it was until the tick's beats so far have passed, and then on its way.
---@param entity Entity
---@param x number
---@param y number
---@param seconds? number # Default: `0.1`.
---@overload fun(entity: Entity, xy: Vec, seconds?: number)
function turn.slide(entity, x, y, seconds) end

---Shows an entity lunge and come back, once the tick's beats so far have passed.
---@param entity Entity
---@param dx number
---@param dy number
---@param seconds? number # Default: `0.1`.
---@overload fun(entity: Entity, dxy: Vec, seconds?: number)
function turn.bump(entity, dx, dy, seconds) end

---Destroys an entity at once. Clients show its sprite until the tick's beats so far have passed.
---@param entity Entity
function turn.destroy(entity) end

---What each team knows, in a game that has `fog`. A team needs no player to see.
---@class fog
fog = {}

---Tells whether a team sees a point, and whether it ever has.
---@param team string
---@param x number
---@param y number
---@return boolean, boolean
---@overload fun(team: string, xy: Vec): boolean, boolean
function fog.sees(team, x, y) end

---Returns a 1 for each cell that a team has seen and a 0 for each other, row by row, to be stored.
---@param team string
---@return string
function fog.explored(team) end

---Replaces what a team has seen, or with nil makes it forget all. It then remembers the tiles and the `"remembered"` entities of those cells as they are.
---@param team string
---@param cells? string
function fog.set_explored(team, cells) end

---Each mod has a small store on the server, which all matches share and which outlives them. What a match reads from it is part of its input log. In tests and in `sim` it starts empty. All that one tick stores reaches the disk together, and with the score if the match ends in that tick. What an unranked match stores never makes a ranked score. If its players leave before the end, their next match reads it, and is unranked from then on. Any other ranked match reads what ranked play last stored under that key. An unranked match removes a ranked value only if the key's name holds the `key` of one of its players. Any other removal counts as an unranked write.
---@class store
store = {}

---Returns a copy of what is stored under a key, or nil.
---@param key string
---@return any
function store.get(key) end

---Stores numbers, strings, booleans, vecs, or tables of them, of up to 256 kB; nil removes the key. Returns false if the store is full, and the key then keeps its old value. Returns `true, "delayed"` while the server cannot write its database: the value can be read, and is written once that works.
---@param key string
---@param value? any
---@return boolean, string?
function store.set(key, value) end

---Removes the keys that start with a prefix, and have not been set for over so many days. It happens once, in the background, within a fifth of a second. Up to 16 prefixes can wait for that at a time. In an unranked match, it spares ranked values.
---@param prefix string
---@param days integer
function store.expire(prefix, days) end

---Each takes a path from the mod's own folder, or a dependency's as `"id:path"`, and returns a new copy. Clients are never sent these files. See [art and data](assets.md#data).
---@class asset
asset = {}

---Returns a `.txt`, `.json`, `.toml`, `.csv`, `.tsv` or `.xml` file, with `\n` between its lines.
---@param path string
---@return string
function asset.text(path) end

---Returns the contents of a `.json` or `.toml` file; or of a `.csv` or `.tsv` file, as a list of records that are named by its header.
---@param path string
---@return table
function asset.table(path) end

---@class (exact) Map
---@field width number # The map's width in pixels.
---@field height number # The map's height in pixels.
---@field columns number # The map's width in tiles.
---@field rows number # The map's height in tiles.
---@field tile_width number # The width of a cell.
---@field tile_height number # The height of a cell.
---@field class string # The class set in Tiled, formerly called the type.
---@field properties table # The custom properties set in Tiled, by name.
---@field layers MapLayer[] # The map's layers, from back to front, without groups.
---@field objects MapObject[] # The objects of all the layers.
---@field tiles table<string, table> # The properties of each tile that has any, by the name that `Entity:tile` gives it.

---@class (exact) MapLayer
---@field name string # The layer's name.
---@field class string # The class set in Tiled, formerly called the type.
---@field kind "tiles"|"objects"|"image" # What the layer holds.
---@field visible boolean # The layer and its groups are shown.
---@field properties table # The custom properties set in Tiled, by name.

---@class (exact) MapObject
---@field id integer # The number by which properties refer to the object.
---@field name string # The object's name, or an empty string.
---@field class string # The class set in Tiled, formerly called the type.
---@field x number # The object's x, as Tiled gives it: for most, that of its top left corner.
---@field y number # The object's y, as Tiled gives it: for a tile, usually that of its bottom.
---@field width number # The object's width.
---@field height number # The object's height.
---@field angle number # How the object is turned about its `x` and `y`, in degrees.
---@field center Vec # The middle of the object, or the first of its `points`.
---@field shape "rectangle"|"ellipse"|"capsule"|"point"|"polygon"|"polyline"|"text"|"tile" # The object's form.
---@field points? Vec[] # Where the points of a polygon or a polyline are in the map.
---@field text? string # What a text object says.
---@field tile? string # The name of a tile object's tile.
---@field layer string # The name of the object's layer.
---@field visible boolean # The object and its layer are shown.
---@field properties table # The custom properties set in Tiled, by name.

---Returns what a [Tiled map](maps.md) holds beside its cells. All is in the map's own pixels.
---@param path string
---@return Map
function asset.map(path) end

---@class (exact) Body
---@field gravity? number # The body's acceleration downward, in whole pixels a second squared. Without it, the body is seen from above.
---@field max_fall? number # The fastest that the body falls.
---@field bounce? number # The share of its speed with which the body rebounds.
---@field friction? number # How fast the body slows on the ground, as a multiple of its gravity; without gravity, of 1,000, everywhere. A body that a player steers has none.
---@field solid? boolean # The body blocks, carries and pushes other bodies.
---@field mass? number # Other bodies can shove a solid one only if it has a mass. One without a mass shoves as if it were 1.
---@field step? number # The height of the ledges that the body walks up and down without a jump or a fall.
---@field animations? BodyAnimations # The animations of its sprite that the body shows by itself, with no delay, unless it is given another to `play`.

---@class (exact) BodyAnimations
---@field stand? string # The animation of a body at rest.
---@field run? string # The animation of a body that moves on the ground; by default, `stand`.
---@field rise? string # The animation of a body on its way up; by default, `fall`, or else `run`.
---@field fall? string # The animation of a body on its way down; by default, `rise`, or else `run`.

---@class (exact) Hitbox
---@field circle? number # The radius of a round hitbox.
---@field box? [number, number]|Vec # The width and height of a hitbox that is a box. It stays upright unless it `turns`. No hitbox has a `scale`.
---@field capsule? [number, number] # The length and the radius of a hitbox that is a line with round ends. It lies along the entity's angle.
---@field turns? boolean # The box turns with the entity.
---@field offset? number # How far ahead of the entity, along its angle, the hitbox's centre is. Half a capsule's length makes it a beam.

---@class (exact) Shape
---@field circle? number # The radius of a circle to draw.
---@field box? [number, number]|Vec # The width and height of a box to draw.
---@field line? number # The length of a line to draw, from the entity along its angle.
---@field width? number # The thickness of a line (3 by default), or of an outline. Without one, a circle or a box is filled.
---@field color? Color # The shape's colour; white by default.

---@class (exact) Light
---@field radius number # How far the light reaches.
---@field color? Color # The light's colour; white by default.

---A handle stays readable after its entity is destroyed, but a change to it is then an error.
---@class Entity
---@field id integer # A number that no other entity of the match has.
---@field kind string # The id of the entity's definition.
---@field alive boolean # The entity has not been destroyed.
---@field parent? Entity # What the entity is attached to.
---@field player? Player # The player who controls the entity.
---@field data table # A table for scripts' own use, which outlasts a reload.
---@field x number # The entity's x in the field. Assigning it makes the entity jump; its motion goes on from there.
---@field y number # The entity's y in the field. Assigning it makes the entity jump; its motion goes on from there.
---@field position Vec # The entity's `x` and `y`. Assigning it makes the entity jump.
---@field angle number # How the entity's sprite is turned, in degrees: 0 is right, and 90 is down.
---@field vx number # The entity's velocity to the right, leaving out that of what carries it. Only a body's can be assigned.
---@field vy number # The entity's velocity downward, leaving out that of what carries it. Only a body's can be assigned.
---@field velocity Vec # The entity's `vx` and `vy`. Only a body's can be assigned.
---@field body? Body # Terrain and solid bodies block the entity, as the upright box around its hitbox, and it can fall. That holds while its motion is a velocity, an acceleration, a chase or a player's; on any other path, or attached, it passes through everything.
---@field grounded boolean # The entity's body stands on terrain or on a solid body.
---@field ground? Entity # What the entity's body stands on.
---@field dashing boolean # The entity is in a dash that its player made.
---@field faces? Player # The player whose `aim` the entity's angle follows. On their own screen it does so with no delay.
---@field sprite? SpriteId # What the entity looks like.
---@field animation? string # The animation of its sprite that the entity was last given. See `play`.
---@field team? string # The entity's team, which may have any name.
---@field hitbox? Hitbox # What the entity collides as, centred on it. Without one, it collides with nothing. Reading it gives a copy.
---@field sensor? boolean # Bullets pass through the entity's hitbox, but it still touches and is touched.
---@field scale? number # A factor on the size of the entity's sprite. Default: `1`.
---@field scale_x? number # A further factor on the width of the entity's sprite. Default: `1`.
---@field scale_y? number # A further factor on the height of the entity's sprite. Default: `1`.
---@field opacity? number # How solid the entity's sprite, shape and terrain look. Default: `1`.
---@field tint? Color # Multiplies the colours of the entity's sprite.
---@field frame? integer # The frame of the entity's sprite to show, from 1 and row by row; 0 animates. Default: `0`.
---@field layer? integer # An entity on a higher layer is drawn in front; within a layer, the later spawned is. Default: `0`.
---@field flip_x? boolean # The entity's sprite is mirrored from side to side.
---@field flip_y? boolean # The entity's sprite is upside down.
---@field auto_flip? boolean # The entity's sprite is mirrored once it moves left, until it moves right, with no delay. If it `faces` an aim, it is instead kept upright as that points left.
---@field blink? boolean # The entity flickers.
---@field shape? Shape # Plain geometry, drawn under the entity's sprite.
---@field role? "plain"|"prize"|"weak_point"|"obstacle"|"harmless" # What bots do with the entity: dodge and shoot a `plain` one, collect a `prize`, shoot a `weak_point` first, only dodge an `obstacle`, and ignore a `harmless` one. Default: `"plain"`.
---@field selectable? integer # If not 0, the players of the entity's team can select it, and this is its class. A drag takes classes of 100 and over only if it holds no others. Default: `0`.
---@field gauge? number # How full a bar over the entity is, from 0 to 1. It is drawn only between those, and is kept in 32nds. Default: `0`.
---@field blip? Color # The colour of the entity's dot on a panel's `map`. Without one, it has no dot.
---@field sight? number # How far the entity sees for its team, in a game with `fog`. Default: `0`.
---@field light? Light # The light that the entity casts, if the game's fog has an `ambient`. Reading it gives a copy.
---@field visible? "sight"|"remembered"|"always"|"team" # When other teams are sent the entity, in a game with `fog`: `sight` while they see its centre; `remembered` then, and afterwards as they last saw it; `always`, with its whole path; or `team` for never. One with terrain is always sent. Default: `"sight"`.
local Entity = {}

---@class (exact) Motion
---@field vx? number # Velocity to the right, in pixels a second.
---@field vy? number # Velocity downward, in pixels a second.
---@field velocity? Vec # A vec, in place of `vx` and `vy`.
---@field ax? number # Acceleration to the right, in pixels a second squared.
---@field ay? number # Acceleration downward, in pixels a second squared.
---@field acceleration? Vec # A vec, in place of `ax` and `ay`.
---@field wave? Wave # A swing up and down.
---@field to? Glide # The entity goes to a point, and stays.
---@field orbit? Orbit # The entity circles a point or another entity. Orbits nest.
---@field chase? Chase # The entity homes in, starting the way that it moves, or else points. This goes with no other term but `spin` or `face`.
---@field spin? number # Degrees a second by which the entity's angle changes.
---@field face? boolean # The entity's angle is the way that it moves.

---@class (exact) Wave
---@field amplitude number # The wave adds `amplitude * sin(360 * t / period + phase)` to y.
---@field period? number # Seconds for one whole swing. Default: `1`.
---@field phase? number # Where in its swing the wave starts, in degrees.

---@class (exact) Glide
---@field x? number # The x to go to; by default, the entity's present x.
---@field y? number # The y to go to; by default, the entity's present y.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field speed? number # The glide's mean speed. Give this or `time`.
---@field time? number # Seconds that the glide takes. Give this or `speed`.
---@field ease? "linear"|"in"|"out"|"in_out" # Whether the glide starts slowly, ends slowly, or both. Default: `"linear"`.

---@class (exact) Orbit
---@field around? Entity|Point|Vec # The orbit's centre; by default the entity's parent, or else where it is. If a centre dies, the spot stays.
---@field radius? number # The orbit's radius. If left out, the orbit starts from where the entity is.
---@field period? number # Seconds for a turn, clockwise; a negative one goes the other way. Default: `1`.
---@field phase? number # The angle from the centre at which the orbit starts.

---@class (exact) Point
---@field x number # The point's x in the field.
---@field y number # The point's y in the field.

---@class (exact) Chase
---@field target Entity|string # An entity to chase, or a team: its nearest member that bullets can strike. With no target, the chaser flies straight.
---@field speed number # The speed that the chaser keeps throughout.
---@field turn? number # The most degrees a second that the chaser turns; by default, no limit.

---Replaces the entity's motion with the sum of some terms, with time counted from now. With none, it stops. An attached entity moves relative to its parent. A body with gravity keeps falling, unless `vy` is given.
---@param motion? Motion
function Entity:move(motion) end

---@class (exact) FollowOptions
---@field mirror? boolean # The path is followed upside down.
---@field speed? number # A factor on the path's own pace. Default: `1`.
---@field spin? number # Degrees a second by which the entity's angle changes.
---@field face? boolean # The entity's angle is the way that it moves.

---Replaces the entity's motion with a path's keyframes, from where it is. Returns the seconds that one run of the path takes.
---@param path PathId
---@param options? FollowOptions
---@return number
function Entity:follow(path, options) end

---@class (exact) AttachOptions
---@field x? number # How far to the right of the parent's centre the child is.
---@field y? number # How far below the parent's centre the child is.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field rotate? boolean # The child's offset and angle turn with the parent.

---Makes a child move and die with this entity. The child's own motion stops. Returns the child.
---@param child Entity
---@param options? AttachOptions|Vec
---@return Entity
function Entity:attach(child, options) end

---Frees the entity from its parent, and leaves it standing where it is.
function Entity:detach() end

---Adds to the velocity of the entity's body, whatever its mass, and frees it from any path that it follows. If a player steers it, the push wears off by 1,800 pixels a second in each second, unless gravity ends it.
---@param vx number
---@param vy number
---@overload fun(self: Entity, vxy: Vec)
function Entity:push(vx, vy) end

---Has the entity's body fall through the one-way tiles that it stands on, if it stands on nothing else.
function Entity:drop() end

---@class (exact) Volley
---@field count? integer # How many bullets the volley has. Default: `1`.
---@field spread? number # The whole arc of the bullets, centred on their direction; 360 makes an even ring that starts at it. Default: `0`.
---@field angle? number # The volley's direction, or with `aim`, what is added to that. Default: `0`.
---@field aim? string|Entity # An entity to aim at, or a team: its nearest member, or if it has none, straight left.
---@field speed? number # The bullets' speed at the start. Default: `300`.
---@field accel? number # The bullets' acceleration along their flight, which it may reverse.
---@field turn? number # Degrees a second by which each bullet turns.
---@field x? number # How far to the right of the entity's centre the volley starts.
---@field y? number # How far below the entity's centre the volley starts.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field damage? number # The damage of each hit, in place of that in the bullet's definition.
---@field life? number # Seconds that the bullets last, in place of those in their definition.
---@field bounce? integer # How many times each bullet bounces, off terrain and off the field's edge. A `ghost` bounces only off the edge.
---@field tint? Color # Multiplies the colours of the bullets' sprite.
---@field scale? number # A factor on the size of the bullets' sprite, and on their radius.
---@field steps? Step[] # What the bullets do in flight: at most 16 steps, with those of splits, and 3 splits.

---@class (exact) Step
---@field at number # When the step is taken: seconds after firing, or after its split.
---@field speed? number # The bullets' new speed. It ends any `accel` that they had.
---@field over? number # Seconds within which the bullets come evenly to their new `speed`.
---@field accel? number # The bullets' new acceleration, which starts when `over` has passed.
---@field turn? number # Degrees a second by which each bullet turns from now on.
---@field angle? number # The new direction of every bullet, or with `aim`, what is added to that.
---@field aim? string|Entity # Each bullet turns to where an entity then is, or the nearest member of a team. With no such target, it flies on.
---@field bullet? BulletId # The bullets become these, but keep their life and any `damage`.
---@field tint? Color # Multiplies the colours of the bullets' sprite.
---@field scale? number # A factor on the size of the bullets' sprite, and on their radius.
---@field split? Split # Each bullet is replaced by these, to which any later steps apply.

---@class (exact) Split
---@field bullet? BulletId # What each bullet splits into; by default, the one that was fired.
---@field count? integer # How many each bullet splits into. Default: `1`.
---@field spread? number # The whole arc of the new bullets; 360 makes an even ring. Default: `0`.
---@field angle? number # What is added to the direction of the bullet that splits, or to `aim`.
---@field aim? string|Entity # The new bullets are centred on an entity, or on the nearest member of a team.
---@field speed? number # The new bullets' speed at the start. Default: `300`.
---@field accel? number # The new bullets' acceleration along their flight.
---@field turn? number # Degrees a second by which each new bullet turns.
---@field damage? number # The new bullets' damage, in place of that in their definition.
---@field life? number # Seconds that the new bullets last, in place of those in their definition.
---@field bounce? integer # How many times each bullet bounces, off terrain and off the field's edge. A `ghost` bounces only off the edge.
---@field tint? Color # Multiplies the colours of the bullets' sprite.
---@field scale? number # A factor on the size of the bullets' sprite, and on their radius.
---@field steps? Step[] # What the bullets do in flight: at most 16 steps, with those of splits, and 3 splits.

---Fires one volley of the entity's team. Distances are rounded to 1/16 of a pixel, and angles to 1/128 of a degree. All that it will split into counts against the limit of bullets at once.
---@param bullet BulletId
---@param volley? Volley
---@return FiredVolley
function Entity:fire(bullet, volley) end

---Returns a view of a component, whose fields can be read and assigned, or nil if the entity lacks it.
---@param component ComponentId
---@return table?
function Entity:get(component) end

---Gives the entity a component, or sets some fields of the one that it has. Returns the view.
---@param component ComponentId
---@param fields? table
---@return table
function Entity:add(component, fields) end

---Takes a component from the entity, if it has it.
---@param component ComponentId
function Entity:remove(component) end

---Runs a function as a task that ends with this entity.
---@param fn function
---@param ... any # its arguments
---@return Task
function Entity:task(fn, ...) end

---Ends the entity, its children and its tasks, at once. It does nothing to one that is dead.
function Entity:destroy() end

---Returns the character of the entity's terrain at a point of the field: a dot if that is empty, or nil if it is off the map. In a Tiled map it is [a tile's name](maps.md#reading-and-changing-tiles), in the `layer` that is named or in any.
---@param x number
---@param y number
---@param layer? string
---@return string?
---@overload fun(self: Entity, xy: Vec, layer?: string): string?
function Entity:tile(x, y, layer) end

---Changes the entity's terrain at a point of the field, if that is on the map. The first change copies the map, which costs an instruction for every 32 cells.
---@param x number
---@param y number
---@param tile string
---@param layer? string
---@overload fun(self: Entity, xy: Vec, tile: string, layer?: string)
function Entity:set_tile(x, y, tile, layer) end

---@class (exact) RouteOptions
---@field diagonal? boolean # The route may take diagonal steps, but never past a corner.
---@field through? string|string[] # The solid tiles that the route may enter, such as doors: their characters, or in a Tiled map, a name or a list.
---@field avoid? Entity[] # The route keeps out of the cells that these entities are in.
---@field limit? integer # The search gives up after looking at so many cells. Default: `10000`.

---Returns the centres of the cells on a shortest way through the entity's terrain, without the first and with the last, or nil if there is none. The last may be solid. Each cell that is looked at costs about 100 instructions.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param options? RouteOptions
---@return { x: number, y: number }[]?
---@overload fun(self: Entity, xy: Vec, to_xy: Vec, options?: RouteOptions): { x: number, y: number }[]?
function Entity:route(x, y, to_x, to_y, options) end

---Spawns [each object](maps.md#objects) of the entity's Tiled map whose class is an entity's id, with its properties as `data`, unless it has done so already. They end with this entity, and follow the map when it is saved. Returns those that are alive, as a list in which each that has a name is also under that.
---@return table<integer|string, Entity>
function Entity:spawn_objects() end

---@class (exact) PlayOptions
---@field once? boolean # An animation that loops ends after one cycle.

---Starts an animation of the entity's sprite, unless it loops and is playing already. Returns the seconds that it lasts, or that one cycle does, so `wait(self:play(name))` waits for its end. A body's own `animations` come back once it is over, or when this is called with no name.
---@param name? string
---@param options? PlayOptions
---@return number
function Entity:play(name, options) end

---Draws the entity in a colour for a moment, as when it is hit.
---@param color? Color # Default: `"#ffffff"`.
---@param seconds? number # Default: `0.0625`.
function Entity:flash(color, seconds) end

---What `Entity:fire` returns: its bullets, with all that they have split into. It outlasts the entity, and does nothing once the bullets are gone.
---@class FiredVolley
---@field count integer # How many of its bullets are in flight.
local FiredVolley = {}

---@class (exact) VolleyChange
---@field speed? number # The bullets' new speed. It ends any `accel` that they had.
---@field over? number # Seconds within which the bullets come evenly to their new `speed`.
---@field accel? number # The bullets' new acceleration, which starts when `over` has passed.
---@field turn? number # Degrees a second by which each bullet turns from now on.
---@field angle? number # The new direction of every bullet, or with `aim`, what is added to that.
---@field aim? string|Entity # Each bullet turns to where an entity then is, or the nearest member of a team. With no such target, it flies on.
---@field bullet? BulletId # The bullets become these, but keep their life and any `damage`.
---@field tint? Color # Multiplies the colours of the bullets' sprite.
---@field scale? number # A factor on the size of the bullets' sprite, and on their radius.
---@field split? Split # Each bullet is replaced by these, to which any later steps apply.

---Takes a step now. Those that are still to come are taken as planned. Until the news can have reached a player, the bullets hurt them only where they would have been anyway. A volley has room for about 80 changes.
---@param step VolleyChange
function FiredVolley:change(step) end

---Ends the volley's bullets, and returns how many.
---@return integer
function FiredVolley:clear() end

---What a player controls stays in the world when they leave, standing still, for the game to deal with. One whose connection drops leaves with `may_return`, and their seat is kept for a minute: if they come back, they join with `returning`, and the same handle and `data`.
---@class Player
---@field id integer # The player's seat: the lowest that was free, from 1.
---@field name string # The player's name, as they typed it.
---@field key string # Identifies the player from one match to the next. Nobody else can have it.
---@field entity? Entity # The entity that the player controls, while it lives.
---@field data table # A table for scripts' own use.
---@field present boolean # The player has not left.
---@field team? string # The team whose entities the player can select and order, and whose knowledge they are sent.
local Player = {}

---@class (exact) Steering
---@field speed? number # The entity's speed at full push, in any direction. Default: `500`.
---@field accel? number # The entity's acceleration; by default, it reaches any speed at once.
---@field damping? number # How fast speed decays when the player lets go, per second; by default the entity brakes at `accel`.
---@field slow? Slowing # Another speed, for as long as an action is held.
---@field margin? number|[number, number]|Vec # How far the entity's centre stays from the field's sides, and from its top and bottom. A body with gravity is not kept from the top or the bottom.
---@field jump? Jump # The player can make a body with gravity jump. With `down` held, it drops through one-way tiles instead.
---@field dash? Dash # The player can make a body dash, the way that they last steered it.
---@field drop? string # The action that takes a body through the one-way tiles that it stands on, in place of `down` with a jump.

---@class (exact) Slowing
---@field action string # The action that the player holds to go at this speed.
---@field speed number # The entity's speed at full push while the action is held.

---@class (exact) Jump
---@field action string # The action that the player presses to jump.
---@field height number # How high the jump is, with the action held.
---@field release? number # The share of its upward speed that the body keeps when the action is let go. With 1, all jumps are alike. Default: `0.4`.
---@field grace? number # Seconds after walking off a ledge in which the body can still jump. Default: `0.1`.
---@field buffer? number # Seconds before landing in which a press still counts. Default: `0.1`.
---@field air_jumps? integer # How many more times the body can jump before it lands.

---@class (exact) Dash
---@field action string # The action that the player presses to dash.
---@field speed number # The body's speed in the dash.
---@field time? number # Seconds that the dash lasts. Gravity waits until it is over. Default: `0.15`.
---@field cooldown? number # Seconds from the start of one dash until another can start. Default: `0.6`.

---Lets the player steer an entity within the field, predicted on their client, until its motion is replaced. With nil, they let go. `up` and `down` do not steer a body with gravity.
---@param entity? Entity
---@param steering? Steering
function Player:control(entity, steering) end

---@class (exact) Cue
---@field action string # The action that sets the cue off.
---@field release? boolean # The cue plays when the action is let go. Otherwise it plays on a press, and after each cooldown while that is held.
---@field min_held? number # The cue plays only once the action has been held for so many seconds.
---@field max_held? number # The cue plays only if the action has been held for at most so many seconds.
---@field cooldown? number # Seconds for which the cue holds back all the player's cues that have a cooldown.
---@field buffer? number # A press that comes up to so many seconds before the cooldown ends plays when it does.
---@field aimed? boolean # The player's `aim` is added to the angles of the volleys and the effect, and turns their offsets.
---@field effect? EffectId # An effect that is played on the player's entity, for them alone. Volleys play their own `muzzle`.
---@field x? number # How far to the right of the entity's centre the `effect` plays.
---@field y? number # How far below the entity's centre the `effect` plays.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field volleys? CueVolley[] # The volleys to show, as the player's entity will `fire` them.

---@class (exact) CueVolley
---@field count? integer # How many bullets the volley has. Default: `1`.
---@field spread? number # The whole arc of the bullets, centred on their direction; 360 makes an even ring that starts at it. Default: `0`.
---@field angle? number # The volley's direction: 0 is right, and 90 is down. Default: `0`.
---@field speed? number # The bullets' speed at the start. Default: `300`.
---@field accel? number # The bullets' acceleration along their flight, which it may reverse.
---@field turn? number # Degrees a second by which each bullet turns.
---@field x? number # How far to the right of the entity's centre the volley starts.
---@field y? number # How far below the entity's centre the volley starts.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field damage? number # Ignored, so that the fields of a real volley can be copied.
---@field bounce? integer # How many times each bullet bounces, off terrain and off the field's edge. A `ghost` bounces only off the edge.
---@field tint? Color # Multiplies the colours of the bullets' sprite.
---@field scale? number # A factor on the size of the bullets' sprite, and on their radius.
---@field steps? Step[] # What the bullets do in flight: at most 16 steps, with those of splits, and 3 splits.
---@field bullet BulletId # The bullet that is fired.

---Tells the player's client what an action will do, so that it shows that at once, whatever the round trip. It changes nothing in the match: a script must still fire, and each real volley then replaces the one that was shown. A cue lasts until its key is set again, or to nil, or until a reload.
---@param key string
---@param cue? Cue
function Player:cue(key, cue) end

---Returns the direction in which the player aims, in degrees: that of the right stick, or from their entity to the pointer, whichever they moved last. Until they move either, it is the way that they last steered.
---@return number
function Player:aim() end

---Returns where the player steers. Its length is 1 with keys, and with a stick, how far that is pushed.
---@return Vec
function Player:steering() end

---Centres the player's camera on a point, or has it follow an entity, until they move it.
---@param at Entity|Point|Vec
function Player:look(at) end

---Returns the seconds for which the player has held an action, or nil.
---@param action string
---@return number?
function Player:held(action) end

---Returns the x and y of the player's pointer in the field.
---@return number, number
function Player:pointer() end

---What `task`, `scope` and `on` return.
---@class Task
---@field alive boolean # The task has not yet returned, failed or been cancelled.
local Task = {}

---Ends the task. One that is running goes on to its next wait.
function Task:cancel() end

---@class (exact) TestOptions
---@field game? string # A game to start; by default, none.
---@field players? integer # How many players have joined when the test starts. Default: `0`.
---@field options? table<string, number|string|boolean> # The game's options.
---@field saved? any # What `world.saved` returns to this mod, as if the match were continued.
---@field seed? integer # The seed of `math.random`. Default: `1`.
---@field timeout? number # Seconds of the match after which the test fails. Default: `600`.

---The functions of `test` exist only under `perilune-dev test`. Input takes effect at the next tick.
---@class test
---@overload fun(name: string, options: TestOptions|function, fn?: function)
test = {}

---Returns this mod's part of the save as it was at the end of the last tick, and its caption.
---@return any, string?
function test.last_save() end

---@class (exact) TestWidget
---@field kind "text"|"bar"|"sprite"|"box" # The function of `hud` that showed the widget.
---@field x number # The widget's x on a screen of 1920 × 1080.
---@field y number # The y of the widget's top.
---@field align "left"|"center"|"right" # The part of the widget that is at its `x`.
---@field color string # The widget's colour as `#rrggbb`, or `#rrggbbaa` if it is not opaque.
---@field layer integer # The widget's layer.
---@field text? string # What a text says. A number has become a string, and an action's id is still in its braces.
---@field value? number # How full a bar is, from 0 to 1.
---@field width? number # The width of a bar or a box.
---@field height? number # The height of a bar or a box.
---@field sprite? SpriteId # The sprite that is shown.
---@field frame? integer # The sprite's frame from 1, or 0 if it animates.
---@field count? integer # How many copies of the sprite are in its row.

---Returns a copy of the widgets that a player sees now, by key. Another mod's keys follow its id and a colon, as in `base:results.title`. Where a key is shown both to all and to this player, it gives the player's own. One who has left sees none.
---@param player Player
---@return table<string, TestWidget>
function test.hud(player) end

---Has a player hold an action down.
---@param player Player
---@param action string
function test.press(player, action) end

---Has a player let go of an action.
---@param player Player
---@param action string
function test.release(player, action) end

---Moves a player's pointer.
---@param player Player
---@param x number
---@param y number
---@overload fun(player: Player, xy: Vec)
function test.point(player, x, y) end

---Has a player aim with the right stick, to within half a degree, until the next `test.point`.
---@param player Player
---@param angle number
function test.aim(player, angle) end

---Moves a player's left stick. A length of 1 is all the way, and at 0, 0 the four actions steer again.
---@param player Player
---@param x number
---@param y number
---@overload fun(player: Player, xy: Vec)
function test.steer(player, x, y) end

---@class (exact) TestRequest
---@field units? Entity[] # The entities that the player has selected.
---@field x? number # The x in the field that the order is aimed at.
---@field y? number # The y in the field that the order is aimed at.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field target? Entity # The entity that the order is aimed at.
---@field value? string # The `value` of the panel row that is chosen.
---@field queued? boolean # Shift is held, so the order should follow the player's earlier ones.

---Gives an order as a player's client would, so it is checked in the same way.
---@param player Player
---@param order OrderId
---@param request? TestRequest
function test.order(player, order, request) end

---Adds a player, in the lowest free seat.
---@param name? string # Default: `"Tester"`.
function test.join(name) end

---Removes a player.
---@param player Player
function test.leave(player) end

---Removes a player as a lost connection does, and brings them back after some seconds.
---@param player Player
---@param seconds number
function test.drop(player, seconds) end

---Runs a command, as the host.
---@param command CommandId
---@param ... any # its words
function test.command(command, ...) end

---Reloads all mods after this tick, as `--dev` does, and waits until that is done.
---@param ... any # paths of the mod's files that are to count as edited
function test.reload(...) end

define = {}
patch = {}

---@alias SpriteId string

---@class (exact) SpriteDef
---@field file string # A PNG file in the mod, of at most 4096 × 4096 pixels; or an Aseprite file, which brings its own frames, their times, and each tag as an animation.
---@field frames? integer # How many columns of frames the sheet has. Default: `1`.
---@field rows? integer # How many rows of frames the sheet has. Default: `1`.
---@field spacing? integer # The pixels between the sheet's frames.
---@field margin? integer # The pixels around all the sheet's frames.
---@field fps? number # Frames a second. With 0, scripts choose the `frame`. Default: `12`.
---@field loop? boolean # The animation repeats. If false, the sprite stays on its last frame. Default: `true`.
---@field animations? table<string, Animation> # Runs of the sheet's frames by name, for `Entity:play`.
---@field scale? number # Field pixels to a pixel of the image. Default: `1`.
---@field pivot? [number, number]|Vec # The point of a frame that is placed and turned about; by default its centre.
---@field lean? number # If set, an entity's vertical speed picks the sheet's row: the first at this speed upward, the last at it downward.
---@field additive? boolean # The sprite adds light to what is behind it.

---@class (exact) Animation
---@field from integer # The animation's first frame, from 1 and row by row.
---@field to? integer # The animation's last frame; by default, its first. If that is the earlier, it runs backward.
---@field fps? number # The animation's frames a second; by default, its sprite's.
---@field loop? boolean # The animation repeats. If false, it stays on its last frame. Default: `true`.
---@field ping_pong? boolean # The animation runs there and back.

---A picture, or a sheet of frames. See [art and data](assets.md).
---@param id string # Written whole, as `mod:name`.
---@param definition SpriteDef
---@return SpriteId
define["sprite"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id SpriteId
---@param edit fun(definition: SpriteDef)
patch["sprite"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id SpriteId
---@return SpriteDef?
lookup["sprite"] = function(id) end

---@alias FontId string

---@class (exact) FontDef
---@field file string # A TTF or OTF file in the mod.
---@field size? integer # The font's size in pixels, on a screen of 1920 × 1080. Default: `32`.

---A typeface at a size, for the HUD, panels and floating text. See [art and data](assets.md#fonts).
---@param id string # Written whole, as `mod:name`.
---@param definition FontDef
---@return FontId
define["font"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id FontId
---@param edit fun(definition: FontDef)
patch["font"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id FontId
---@return FontDef?
lookup["font"] = function(id) end

---@alias SoundId string

---@class (exact) SoundDef
---@field file string # A WAV, Ogg Vorbis, MP3 or FLAC file in the mod, of at most 20 seconds.
---@field volume? number # A factor on the file's loudness. Default: `1`.
---@field vary? number # How far the sound's pitch strays at random, as a fraction. Default: `0.03`.
---@field voices? integer # How many copies of the sound can play at once. Default: `4`.

---A sound effect.
---@param id string # Written whole, as `mod:name`.
---@param definition SoundDef
---@return SoundId
define["sound"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id SoundId
---@param edit fun(definition: SoundDef)
patch["sound"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id SoundId
---@return SoundDef?
lookup["sound"] = function(id) end

---@alias MusicId string

---@class (exact) MusicDef
---@field file string # An Ogg Vorbis, MP3, FLAC or WAV file in the mod.
---@field volume? number # A factor on the file's loudness. Default: `1`.
---@field loop? boolean # The music starts again at its end. Default: `true`.

---A piece of music, which clients stream.
---@param id string # Written whole, as `mod:name`.
---@param definition MusicDef
---@return MusicId
define["music"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id MusicId
---@param edit fun(definition: MusicDef)
patch["music"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id MusicId
---@return MusicDef?
lookup["music"] = function(id) end

---@alias BackgroundId string

---@class (exact) BackgroundDef
---@field color? Color # The colour behind all the layers. Default: `"#000000"`.
---@field layers? Layer[] # The background's layers, the farthest first.

---@class (exact) Layer
---@field parallax? number|[number, number]|Vec # The layer's share of the scroll and of the camera's movement, or one for each axis: 0 stays, and 1 moves with the world. Default: `1`.
---@field sprite? SpriteId # The layer's picture. Give this or `stars`.
---@field x? number # The x of the picture's left edge, before any scrolling.
---@field y? number # The y of the picture's top edge.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field tile? boolean # The picture repeats from side to side.
---@field tile_y? boolean # The picture repeats from top to bottom.
---@field stars? integer # How many stars the layer has. Give this or `sprite`.
---@field size? number # The size of each star. Default: `3`.
---@field tint? Color # Multiplies the layer's colours.

---What is behind everything. See `world.background`.
---@param id string # Written whole, as `mod:name`.
---@param definition BackgroundDef
---@return BackgroundId
define["background"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id BackgroundId
---@param edit fun(definition: BackgroundDef)
patch["background"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id BackgroundId
---@return BackgroundDef?
lookup["background"] = function(id) end

---@alias TerrainId string

---@class (exact) TerrainDef
---@field file? string # A [Tiled map](maps.md) in the mod, in place of `sprite`, `cell`, `tiles` and `map`.
---@field scale? number # Field pixels to a pixel of the map's `file`. Default: `1`.
---@field sprite? SpriteId # The sheet of tiles. Without one, they are not drawn.
---@field cell? number # The side of each cell of the map, in pixels. Default: `48`.
---@field tiles? table<string, Tile> # What each character of the map stands for. A dot or a space is empty.
---@field map? string[] # The map's rows, from the top, with a character for each cell.

---@class (exact) Tile
---@field solid? boolean # The tile stops bullets and bodies, and entities can touch it. Default: `true`.
---@field one_way? boolean # The tile holds up the bodies that come from above. All else passes through it, as if it were not solid.
---@field slope? "up"|"down"|[number, number] # The tile rises to the right, or falls; or its heights at the left and the right, as shares of the cell. Bodies, bullets and touches meet that shape. Sight and routes meet the whole cell.
---@field ceiling? boolean # The tile's `slope` hangs from the top of the cell.
---@field opaque? boolean # The tile stops sight and light. By default, it does if it is solid.
---@field color? Color # The tile's colour on a panel's `map`; by default, a grey.
---@field row? integer # The tile's row in the sheet, from 1. Default: `1`.
---@field variants? integer # Each cell with this tile picks one of so many rows of the sheet, from `row` on. Default: `1`.
---@field column? integer # The tile's column in the sheet, from 1. If left out, solid neighbours choose among 16: the first, plus 1 for one above, 2 right, 4 below and 8 left. Where the sheet has too few, it is the first.

---A map of tiles. An entity with this `terrain` puts it in the field, with its top left corner at the entity.
---@param id string # Written whole, as `mod:name`.
---@param definition TerrainDef
---@return TerrainId
define["terrain"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id TerrainId
---@param edit fun(definition: TerrainDef)
patch["terrain"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id TerrainId
---@return TerrainDef?
lookup["terrain"] = function(id) end

---@alias EffectId string

---@class (exact) EffectDef
---@field particles? Particles[] # The effect's groups of particles, which are drawn in this order.
---@field sound? SoundId # A sound that is played where the effect is.
---@field pitch? number # A factor on the pitch of the effect's `sound`. Default: `1`.
---@field shake? number # Pixels by which the field shakes, briefly.

---@class (exact) Particles
---@field sprite SpriteId # What each particle looks like.
---@field count? integer # How many particles there are. Default: `1`.
---@field delay? number|[number, number] # Seconds until each particle appears: a number, or the bounds of a random one.
---@field life? number|[number, number] # Seconds that each particle lasts: a number, or the bounds of a random one. By default, one run of its frames.
---@field speed? number|[number, number] # The speed at which each particle sets out: a number, or the bounds of a random one.
---@field spread? number # The arc that the particles fly in, centred on the effect's angle. Default: `360`.
---@field scatter? number # The radius within which the particles start.
---@field damping? number # How fast the particles' speed decays, per second.
---@field drift? [number, number]|Vec # A velocity that all the particles share.
---@field scale? number # A factor on the particles' size. Default: `1`.
---@field tint? Color # Multiplies the particles' colours.
---@field fade? boolean # The particles fade out.
---@field rotate? boolean # Each particle points the way that it flies.

---Particles, a sound and a shake that clients play out alone, for the price of one event. See `fx.play`.
---@param id string # Written whole, as `mod:name`.
---@param definition EffectDef
---@return EffectId
define["effect"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id EffectId
---@param edit fun(definition: EffectDef)
patch["effect"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id EffectId
---@return EffectDef?
lookup["effect"] = function(id) end

---@alias PathId string

---@class (exact) PathDef
---@field keys Key[] # The path's keyframes: two or more, in order of time.
---@field smooth? boolean # A curve joins the keys, instead of straight lines.
---@field loop? boolean # The path starts again, from where its last key left off.

---@class (exact) Key
---@field id? integer # The number by which the workshop and `event` know the key. By default it gets one that is free.
---@field time number # Seconds from the start of the path.
---@field x? number # The key's x. Only the differences between keys count.
---@field y? number # The key's y. Only the differences between keys count.
---@field at? Vec # A vec, in place of `x` and `y`.
---@field ease_in? boolean # The follower slows down to this key.
---@field ease_out? boolean # The follower gathers speed from this key.
---@field ease? "linear"|"in"|"out"|"in_out" # Whether the way from the key before to this one starts slowly, ends slowly, or both. Default: `"linear"`.
---@field angle? number # Degrees that are added to the follower's angle at this key.
---@field scale? number # A factor on the size of the follower's sprite at this key. It is only shown: scripts do not see it. Default: `1`.
---@field tint? Color # Multiplies the follower's colours at this key. It is only shown: scripts do not see it.
---@field frame? integer # The frame of the follower's sprite until the next key; 0 leaves it as it is. It is only shown: scripts do not see it.
---@field event? string # An event that is emitted as the follower reaches this key, with the follower and the key's `id`.

---Keyframes for `Entity:follow`. Each file `paths/NAME.toml` defines one too: see [the workshop](workshop.md#path-files).
---@param id string # Written whole, as `mod:name`.
---@param definition PathDef
---@return PathId
define["path"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id PathId
---@param edit fun(definition: PathDef)
patch["path"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id PathId
---@return PathDef?
lookup["path"] = function(id) end

---@alias BulletId string

---@class (exact) BulletDef
---@field sprite? SpriteId # What the bullet looks like.
---@field radius? number # The radius of the bullet's hitbox. Default: `6`.
---@field damage? number # The `damage` of each hit, which the engine only passes on. Default: `1`.
---@field hits? string[] # The teams that the bullet strikes; by default, any but its own.
---@field pierce? boolean # The bullet flies on after striking an entity.
---@field life? number # Seconds that the bullet lasts. Default: `20`.
---@field rotate? boolean # The bullet's sprite points the way that it flies.
---@field ghost? boolean # The bullet passes through terrain, which otherwise stops its centre.
---@field muzzle? EffectId # An effect that is played where each volley is fired, at no cost to the network.

---What `Entity:fire` shoots. It strikes entities that have a hitbox, each once, but never the one that fired it, or a part of the same whole. It is gone after `life`, or on flying 64 pixels out of the field.
---@param id string # Written whole, as `mod:name`.
---@param definition BulletDef
---@return BulletId
define["bullet"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id BulletId
---@param edit fun(definition: BulletDef)
patch["bullet"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id BulletId
---@return BulletDef?
lookup["bullet"] = function(id) end

---@alias ComponentId string

---Fields that entities can have, given as a table of their defaults. A field keeps the type of its default; one whose default is `false` may also hold a handle, and one whose default is an id must be given ids by definitions.
---@param id string # Written whole, as `mod:name`.
---@param definition table<string, any>
---@return ComponentId
define["component"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id ComponentId
---@param edit fun(definition: table<string, any>)
patch["component"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id ComponentId
---@return table<string, any>?
lookup["component"] = function(id) end

---@alias EntityId string

---@class (exact) EntityDef
---@field sprite? SpriteId # What the entity looks like.
---@field animation? string # The animation of its sprite that the entity was last given. See `play`.
---@field team? string # The entity's team, which may have any name.
---@field hitbox? Hitbox # What the entity collides as, centred on it. Without one, it collides with nothing. Reading it gives a copy.
---@field sensor? boolean # Bullets pass through the entity's hitbox, but it still touches and is touched.
---@field scale? number # A factor on the size of the entity's sprite. Default: `1`.
---@field scale_x? number # A further factor on the width of the entity's sprite. Default: `1`.
---@field scale_y? number # A further factor on the height of the entity's sprite. Default: `1`.
---@field opacity? number # How solid the entity's sprite, shape and terrain look. Default: `1`.
---@field tint? Color # Multiplies the colours of the entity's sprite.
---@field frame? integer # The frame of the entity's sprite to show, from 1 and row by row; 0 animates. Default: `0`.
---@field layer? integer # An entity on a higher layer is drawn in front; within a layer, the later spawned is. Default: `0`.
---@field flip_x? boolean # The entity's sprite is mirrored from side to side.
---@field flip_y? boolean # The entity's sprite is upside down.
---@field auto_flip? boolean # The entity's sprite is mirrored once it moves left, until it moves right, with no delay. If it `faces` an aim, it is instead kept upright as that points left.
---@field blink? boolean # The entity flickers.
---@field shape? Shape # Plain geometry, drawn under the entity's sprite.
---@field role? "plain"|"prize"|"weak_point"|"obstacle"|"harmless" # What bots do with the entity: dodge and shoot a `plain` one, collect a `prize`, shoot a `weak_point` first, only dodge an `obstacle`, and ignore a `harmless` one. Default: `"plain"`.
---@field selectable? integer # If not 0, the players of the entity's team can select it, and this is its class. A drag takes classes of 100 and over only if it holds no others. Default: `0`.
---@field gauge? number # How full a bar over the entity is, from 0 to 1. It is drawn only between those, and is kept in 32nds. Default: `0`.
---@field blip? Color # The colour of the entity's dot on a panel's `map`. Without one, it has no dot.
---@field sight? number # How far the entity sees for its team, in a game with `fog`. Default: `0`.
---@field light? Light # The light that the entity casts, if the game's fog has an `ambient`. Reading it gives a copy.
---@field visible? "sight"|"remembered"|"always"|"team" # When other teams are sent the entity, in a game with `fog`: `sight` while they see its centre; `remembered` then, and afterwards as they last saw it; `always`, with its whole path; or `team` for never. One with terrain is always sent. Default: `"sight"`.
---@field body? Body # Terrain and solid bodies block the entity, as the upright box around its hitbox, and it can fall. That holds while its motion is a velocity, an acceleration, a chase or a player's; on any other path, or attached, it passes through everything.
---@field terrain? TerrainId # A map of tiles that the entity carries.
---@field components? table<ComponentId, table> # The components that the entity starts with, and the fields that differ from their defaults.
---@field run? fun(self: Entity) # A task that starts when the entity is spawned, and ends with it.
---@field on_hit? fun(self: Entity, hit: Hit) # Called when a bullet strikes the entity, or its terrain.
---@field graze? number # How near to the entity's centre a bullet's hitbox must come, for `on_graze`. Default: `40`.
---@field on_graze? fun(self: Entity, hit: Hit) # Called once for each bullet that could strike the entity's team, when it comes within `graze`. The bullet flies on, and may yet strike.
---@field on_touch? fun(self: Entity, other: Entity) # Called in each tick in which the entity's hitbox touches another.
---@field touches? string[] # The teams that `on_touch` is called for; by default, all.
---@field on_terrain? fun(self: Entity, terrain: Entity) # Called in each tick in which the entity's hitbox touches a solid tile.
---@field on_jump? fun(self: Entity, air_jumps: integer) # Called when the entity's player makes it jump, with 0 from the ground, 1 for the first jump in the air, and so on.
---@field on_dash? fun(self: Entity) # Called when the entity's player makes it dash.
---@field on_land? fun(self: Entity, speed: number, ground: Entity) # Called when the entity's body comes down on terrain or a solid body, even if it bounces.
---@field on_bump? fun(self: Entity, side: string, speed: number, other: Entity) # Called when the entity's body runs into anything but its floor. The side of it that struck is `left`, `right`, `up` or `down`.
---@field on_crush? fun(self: Entity) # Called when the entity's body is caught inside terrain or a solid body, with no short way out.

---What `spawn` creates.
---@param id string # Written whole, as `mod:name`.
---@param definition EntityDef
---@return EntityId
define["entity"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id EntityId
---@param edit fun(definition: EntityDef)
patch["entity"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id EntityId
---@return EntityDef?
lookup["entity"] = function(id) end

---@alias SystemId string

---@class (exact) SystemDef
---@field with? ComponentId[] # Components: the system's `run` is given the entities that have all of them.
---@field every? number # Seconds between runs of the system; by default, a tick.
---@field after? SystemId|SystemId[] # The systems that must run before this one.
---@field run fun(entities: Entity[], dt: number) # Called with the entities, and the seconds between runs. It cannot wait.

---A rule that runs over and over. Systems run in the order of defining, unless `after` says otherwise.
---@param id string # Written whole, as `mod:name`.
---@param definition SystemDef
---@return SystemId
define["system"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id SystemId
---@param edit fun(definition: SystemDef)
patch["system"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id SystemId
---@return SystemDef?
lookup["system"] = function(id) end

---@alias ActionId string

---@class (exact) ActionDef
---@field title? string # The action's name for players.
---@field label? string # A word or two for the action's button on a touch screen. By default it is the start of the title.
---@field keys? ("A"|"B"|"C"|"D"|"E"|"F"|"G"|"H"|"I"|"J"|"K"|"L"|"M"|"N"|"O"|"P"|"Q"|"R"|"S"|"T"|"U"|"V"|"W"|"X"|"Y"|"Z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"Left"|"Right"|"Up"|"Down"|"Space"|"Enter"|"Tab"|"Backspace"|"Shift"|"Control"|"Alt"|"Insert"|"Delete"|"Home"|"End"|"PageUp"|"PageDown"|"Comma"|"Period"|"Slash"|"Semicolon"|"Quote"|"Minus"|"Equal"|"BracketLeft"|"BracketRight"|"Backslash")[] # The action's keys, by what a US keyboard prints on them.
---@field buttons? ("A"|"B"|"X"|"Y"|"LB"|"RB"|"LT"|"RT"|"Back"|"LeftStick"|"RightStick"|"Left"|"Right"|"Up"|"Down")[] # The action's gamepad buttons, by their place on an Xbox pad.
---@field mouse? ("Left"|"Right"|"Middle")[] # The action's mouse buttons.
---@field auto? boolean # A player's auto-fire setting holds the action for them.
---@field yields_to? ActionId # Another action: while the player holds it, their client lets this one go.
---@field bot? "tap"|"hold"|"charge"|"throw" # How bots use the action; by default they do not. `throw` sends off what the ship carries, and calls it back.

---Something that a player can hold down. Every game also has `left`, `right`, `up` and `down`, which steer.
---@param id string # Written whole, as `mod:name`.
---@param definition ActionDef
---@return ActionId
define["action"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id ActionId
---@param edit fun(definition: ActionDef)
patch["action"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id ActionId
---@return ActionDef?
lookup["action"] = function(id) end

---@alias OrderId string

---@class (exact) OrderDef
---@field title? string # The order's name, shown at the pointer while it is being aimed.
---@field action? ActionId # The action that gives the order. If the order is `aimed`, a mouse button does so at the pointer, and any other button waits for a click.
---@field units? boolean # The order is for the selected entities, and is dropped if none of them is the player's to order.
---@field aimed? boolean # The order takes a point, and the entity there.
---@field run? fun(player: Player, request: Request) # A task that starts each time the order is given.

---What a player asks for with arguments: by an action, or from a row of a panel. The engine then emits `order(player, id, request)`.
---@param id string # Written whole, as `mod:name`.
---@param definition OrderDef
---@return OrderId
define["order"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id OrderId
---@param edit fun(definition: OrderDef)
patch["order"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id OrderId
---@return OrderDef?
lookup["order"] = function(id) end

---@alias CommandId string

---@class (exact) CommandDef
---@field help? string # A line about the command, for `/help`.
---@field permission? "admin"|"anyone" # Who may use the command. Default: `"admin"`.
---@field cheat? boolean # Using the command keeps the run off the boards. Default: `true`.
---@field run fun(player: Player?, ...: string) # The command's task, given who asked (nil for the host) and the words that followed.

---What is typed into the chat as `/mod:name`, with words after it. It goes in the input log.
---@param id string # Written whole, as `mod:name`.
---@param definition CommandDef
---@return CommandId
define["command"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id CommandId
---@param edit fun(definition: CommandDef)
patch["command"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id CommandId
---@return CommandDef?
lookup["command"] = function(id) end

---@alias GameId string

---@class (exact) GameDef
---@field title? string # The game's name for players.
---@field description? string # A sentence or two about the game, for the menu.
---@field players? PlayerRange # How many players the game takes.
---@field field? [number, number]|Vec # The field's width and height; by default 1920 × 1080.
---@field camera? Camera # Gives each player a view of a part of the field. With `bounds` or a `dead_zone`, and no `pan`, it follows the entity that they control. `Player:look` sends it elsewhere.
---@field fog? Fog # Each player is sent only what their `team` knows: see [Games of other kinds](other-games.md).
---@field turns? boolean # The game is played in turns: clients do not smooth a jump, which `turn.slide` shows instead.
---@field secrets? boolean # Players must not see each other's HUD or panels, as in a game of cards, so they cannot share a screen.
---@field options? table<string, number|string|boolean> # The names and defaults of the game's options. A value that is set takes the type of its default.
---@field choices? table<string, (number|string|boolean)[]> # The only values that some of the options can have, by option.
---@field boards? string[] # If given, the server keeps `world.score`, on a board for each value of these options. A run in which another option was changed is unranked.
---@field menu? MenuOption[]|fun(): MenuOption[] # The options that players can choose, in order. A function is called once all mods have loaded. By default, it is those that have `choices` or are booleans.
---@field run? fun(options: table) # The match's first task. The players who start are in `world.players()` by then.

---@class (exact) PlayerRange
---@field min? integer # The fewest players that the game is meant for. Default: `1`.
---@field max? integer # The most players that can join. Default: `4`.

---@class (exact) Camera
---@field zoom? number # Screen pixels to one of the field, at the start. Default: `1`.
---@field min_zoom? number # The least zoom that a player can choose; by default, `zoom`.
---@field max_zoom? number # The most zoom that a player can choose; by default, `zoom`.
---@field pan? boolean # Players move the camera, with the steering actions, the screen's edges, the middle button or a map.
---@field bounds? boolean # The camera shows nothing outside the field.
---@field dead_zone? [number, number]|Vec # The width and height of the area, in the middle, in which what the camera follows can move without moving it.

---@class (exact) Fog
---@field cell number # The side of the squares, from 0, 0, in which sight is worked out. Give terrain the same `cell`.
---@field every? number # The fewest seconds between two updates of what teams see. Default: `0`.
---@field color? Color # The colour of the fog that covers what is not seen. Default: `"#000000"`.
---@field remembered? number # The fog's opacity over what was seen once. Layers of 100 and over are above the fog. Default: `0.5`.
---@field unknown? number # The fog's opacity over what has never been seen. Default: `1`.
---@field ambient? Color # If given, what is in sight is drawn in this light, plus the `light` of entities.
---@field spectators? boolean # Spectators see everything, and so could tell a player. Otherwise they see only what is `"always"` visible.

---@class (exact) MenuOption
---@field option string # The name of one of the game's `options`.
---@field label? string # The option's name for players; by default, made from its own name.
---@field values? (number|string|boolean|MenuChoice)[] # The values that the menu offers; by default, the option's `choices`.

---@class (exact) MenuChoice
---@field value number|string|boolean # What the option is set to by this choice.
---@field label? string # The choice's name for players; by default, its value.
---@field locked? boolean # A client offers the choice only once `world.unlock` has been called for it, in any match.

---What a match plays.
---@param id string # Written whole, as `mod:name`.
---@param definition GameDef
---@return GameId
define["game"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id GameId
---@param edit fun(definition: GameDef)
patch["game"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id GameId
---@return GameDef?
lookup["game"] = function(id) end

---@alias KindId string

---@class (exact) KindDef
---@field fields? table # Each field's type: `"number"`, `"integer"`, `"string"`, `"boolean"`, `"function"`, `"table"`, `"color"`, `"vec"`, `"any"`, or a kind's name for an id of that kind. `"a|b"` is either, `"a[]"` a list, and a final `!` makes it required. A number or a boolean is a default for `build`. A table of fields is a record, and a list of one type is a list of that. For editors, a function may be written `"fun(self: Entity)"`, and a type followed by ` -- ` and its meaning. If left out, nothing is checked.
---@field like? string # The name of a kind whose fields this one has too.
---@field build? fun(id: string, def: table) # Called for each definition of the kind once all mods have loaded. It may define things in the namespace of `id`.

---A new sort of definition. Declaring `base:enemy` gives `define.enemy`, `patch.enemy` and `lookup.enemy`.
---@param id string # Written whole, as `mod:name`.
---@param definition KindDef
---@return KindId
define["kind"] = function(id, definition) end

---Edits a definition at once, whichever mod wrote it.
---@param id KindId
---@param edit fun(definition: KindDef)
patch["kind"] = function(id, edit) end

---Returns a copy of a definition as written and patched, or nil.
---@param id KindId
---@return KindDef?
lookup["kind"] = function(id) end
