on("mod_started", function()
  state.starts = (state.starts or 0) + 1
end)

define.game("host:game", { players = { min = 0 } })
