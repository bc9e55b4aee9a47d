require("crowd")
require("burst")
require("tricks")
require("platformer")
