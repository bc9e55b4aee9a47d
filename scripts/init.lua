require("art")
require("audio")
