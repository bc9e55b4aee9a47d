for _, name in ipairs{ "mite", "husk", "hound", "sentry", "spitter", "bloater", "shade", "warden", "matriarch" } do
  require("monsters." .. name)
end
